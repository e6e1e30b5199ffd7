package temporal

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	vaultSuffix = ".temporal"
	keyBytes    = 32
)

// A vault is one run's folder on the common file system. It holds the run's key,
// and what is too large or too private for a history. No file in it ever
// changes, so a workflow may read it, and stay deterministic.
type vault string

// A ref names a file in a vault by a keyed hash, which tells nothing of its content.
type ref string

// newVault makes one among the runs of a state folder, which no node may touch.
func newVault(state, run string) (vault, error) {
	runs := filepath.Join(state, "runs")
	if err := os.MkdirAll(runs, 0o700); err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(runs, run+".*"+vaultSuffix)
	if err != nil {
		return "", err
	}
	key := make([]byte, keyBytes)
	_, _ = rand.Read(key) // it never fails
	return vault(dir), vault(dir).write("key", key)
}

func (v vault) path(name string) string { return filepath.Join(string(v), filepath.Base(name)) }

func (v vault) key() ([]byte, error) {
	key, err := os.ReadFile(v.path("key"))
	if err != nil {
		return nil, fmt.Errorf("the run's state folder is out of sight (%w); --state must name a folder that every worker and client shares, at the same path", err)
	}
	return key, nil
}

func (v vault) write(name string, data []byte) error {
	file, err := os.CreateTemp(string(v), ".draft-")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	if err = os.Rename(file.Name(), v.path(name)); err != nil {
		return err
	}
	if dir, err := os.Open(string(v)); err == nil {
		_, _ = dir.Sync(), dir.Close() // not every system can sync a folder
	}
	return nil
}

func (v vault) refOf(data []byte) (ref, error) {
	key, err := v.key()
	mac := hmac.New(sha256.New, key)
	mac.Write(data)
	return ref(hex.EncodeToString(mac.Sum(nil))), err
}

func (v vault) putBytes(data []byte) (ref, error) {
	r, err := v.refOf(data)
	if _, missing := os.Stat(v.path(string(r))); err == nil && missing != nil {
		err = v.write(string(r), data)
	}
	return r, err
}

func (v vault) getBytes(r ref) ([]byte, error) {
	data, unread := os.ReadFile(v.path(string(r)))
	switch found, err := v.refOf(data); {
	case err != nil:
		return nil, err
	case unread != nil:
		return nil, unread
	case found != r:
		return nil, fmt.Errorf("%s is damaged", v.path(string(r)))
	}
	return data, nil
}

func (v vault) put(value any) (ref, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	return v.putBytes(data)
}

func get[T any](v vault, r ref) (value T, err error) {
	data, err := v.getBytes(r)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

// removed tells a vault that was deleted from one that is out of sight.
func (v vault) removed() bool {
	_, own := os.Stat(string(v))
	_, parent := os.Stat(filepath.Dir(string(v)))
	return errors.Is(own, os.ErrNotExist) && parent == nil
}

// remove takes care, as the path comes from the server.
func (v vault) remove() error {
	if key, _ := v.key(); len(key) != keyBytes || !strings.HasSuffix(string(v), vaultSuffix) {
		return fmt.Errorf("%s is not a run's folder, or is out of sight", v)
	}
	return os.RemoveAll(string(v))
}
