package connection

import (
	"slices"
	"testing"
)

func TestTheRequest(t *testing.T) {
	call := Call{
		Base: "http://127.0.0.1/v1", Method: "DELETE", Path: "items/{id}", Headers: map[string]string{"host": "service.test"},
		Inputs: map[string]any{"id": "a.b", "absent": nil},
	}
	if r, err := call.request(t.Context()); err != nil || r.URL.RequestURI() != "/v1/items/a.b" || r.Host != "service.test" {
		t.Errorf("got %v, %v", r, err)
	}
	for _, id := range []any{".", "..", "", nil} {
		call.Inputs["id"] = id
		if r, err := call.request(t.Context()); err == nil {
			t.Errorf("the id %v asks for %v", id, r.URL)
		}
	}
}

func TestCredentials(t *testing.T) {
	got := Credentials("http://me:word@127.0.0.1/?api_key=a%2Bb&format=json", map[string]string{"Authorization": "Bearer abc ", "X-Auth-Type": "token"})
	if want := []string{"abc", "a+b", "a%2Bb", "word", "bWU6d29yZA=="}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
