package temporal

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/json"
	"fmt"

	commonpb "go.temporal.io/api/common/v1"
	"go.temporal.io/sdk/converter"
)

// A payload that names a vault in its metadata is sealed: encrypted with the
// vault's key or, past a size, left in the vault and passed by reference.
const (
	vaultMetadata = "ags-vault"
	apartMetadata = "ags-apart"

	openEncoding      = "json/ags"
	encryptedEncoding = "binary/ags-encrypted"
	referenceEncoding = "binary/ags-reference"

	// A history holds many payloads, and a query's result is held by nothing.
	largestInHistory = 32 << 10
	largestInQuery   = 1 << 20
)

// A sealed value reaches the server only as the codec leaves it. One without a
// vault is in the clear.
type sealed[T any] struct {
	value   T
	vault   vault
	largest int
}

func seal[T any](v vault, value T) sealed[T] { return sealed[T]{value, v, largestInHistory} }

func sealForQuery[T any](v vault, value T) sealed[T] { return sealed[T]{value, v, largestInQuery} }

// sealApart is for what a person typed, which could hold a secret.
func sealApart[T any](v vault, value T) sealed[T] { return sealed[T]{value, v, 0} }

func (s sealed[T]) payload() (*commonpb.Payload, error) {
	data, err := json.Marshal(s.value)
	p := payloadOf(openEncoding, s.vault, data)
	if len(data) > s.largest {
		p.Metadata[apartMetadata] = nil
	}
	return p, err
}

func (s *sealed[T]) read(p *commonpb.Payload) error {
	s.vault = vault(p.Metadata[vaultMetadata])
	return json.Unmarshal(p.Data, &s.value)
}

func payloadOf(encoding string, v vault, data []byte) *commonpb.Payload {
	return &commonpb.Payload{Metadata: map[string][]byte{converter.MetadataEncoding: []byte(encoding), vaultMetadata: []byte(v)}, Data: data}
}

var dataConverter = converter.NewCodecDataConverter(
	converter.NewCompositeDataConverter(converter.NewNilPayloadConverter(), sealedConverter{}, converter.NewJSONPayloadConverter()), codec{})

// A sealedConverter implements converter.PayloadConverter.
type sealedConverter struct{}

func (sealedConverter) Encoding() string { return openEncoding }

func (sealedConverter) ToString(*commonpb.Payload) string { return "(sealed)" }

func (sealedConverter) ToPayload(value any) (*commonpb.Payload, error) {
	if s, ok := value.(interface {
		payload() (*commonpb.Payload, error)
	}); ok {
		return s.payload()
	}
	return nil, nil
}

func (sealedConverter) FromPayload(p *commonpb.Payload, target any) error {
	if s, ok := target.(interface{ read(*commonpb.Payload) error }); ok {
		return s.read(p)
	}
	return fmt.Errorf("a sealed payload cannot be read as %T", target)
}

// A codec implements converter.PayloadCodec.
type codec struct{}

func (codec) Encode(payloads []*commonpb.Payload) ([]*commonpb.Payload, error) {
	return eachSealed(payloads, func(p *commonpb.Payload, v vault) (*commonpb.Payload, error) {
		if _, apart := p.Metadata[apartMetadata]; apart {
			r, err := v.putBytes(p.Data)
			return payloadOf(referenceEncoding, v, []byte(r)), err
		}
		aead, err := v.cipher()
		if err != nil {
			return nil, err
		}
		return payloadOf(encryptedEncoding, v, aead.Seal(nil, nil, p.Data, nil)), nil
	})
}

func (codec) Decode(payloads []*commonpb.Payload) ([]*commonpb.Payload, error) {
	return eachSealed(payloads, func(p *commonpb.Payload, v vault) (*commonpb.Payload, error) {
		if string(p.Metadata[converter.MetadataEncoding]) == referenceEncoding {
			data, err := v.getBytes(ref(p.Data))
			return payloadOf(openEncoding, v, data), err
		}
		aead, err := v.cipher()
		if err != nil {
			return nil, err
		}
		data, err := aead.Open(nil, nil, p.Data, nil)
		return payloadOf(openEncoding, v, data), err
	})
}

func eachSealed(payloads []*commonpb.Payload, change func(*commonpb.Payload, vault) (*commonpb.Payload, error)) (_ []*commonpb.Payload, err error) {
	changed := make([]*commonpb.Payload, len(payloads))
	for i, p := range payloads {
		if changed[i] = p; len(p.GetMetadata()[vaultMetadata]) > 0 {
			if changed[i], err = change(p, vault(p.Metadata[vaultMetadata])); err != nil {
				return nil, err
			}
		}
	}
	return changed, nil
}

func (v vault) cipher() (cipher.AEAD, error) {
	key, err := v.key()
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", v.path("key"), err)
	}
	return cipher.NewGCMWithRandomNonce(block)
}
