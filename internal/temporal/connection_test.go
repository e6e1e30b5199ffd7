package temporal

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFlagsComeBeforeVariablesAndThoseBeforeTheProfile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "temporal.toml")
	if err := os.WriteFile(file, []byte("[profile.cloud]\naddress = 'file.example:7233'\nnamespace = 'file'\n[profile.cloud.tls]\nserver_name = 'file.example'\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range KeyVariables() {
		t.Setenv(name, "")
		_ = os.Unsetenv(name) // Setenv puts it back
	}
	t.Setenv("TEMPORAL_CONFIG_FILE", file)
	if plain := check(Connection{}.options()); plain.HostPort != "localhost:7233" || plain.Namespace != "default" || plain.ConnectionOptions.TLS != nil {
		t.Errorf("the defaults are %+v", plain)
	}
	keyed := Connection{APIKey: "key-1"}
	if got := check(keyed.options()); got.Credentials == nil || got.ConnectionOptions.TLS == nil || slices.Contains(keyed.Flags(), "key-1") {
		t.Errorf("an API key gives %+v, and is repeated as %v", got, keyed.Flags())
	}
	if keyed.TLS = new(false); check(keyed.options()).ConnectionOptions.TLS != nil {
		t.Error("--tls=false leaves TLS on")
	}

	t.Setenv("TEMPORAL_ADDRESS", "variable.example:7233")
	t.Setenv("TEMPORAL_NAMESPACE", "variable")
	got := check(Connection{Profile: "cloud", Namespace: "flag"}.options())
	if got.Namespace != "flag" || got.HostPort != "variable.example:7233" || got.ConnectionOptions.TLS.ServerName != "file.example" {
		t.Errorf("got %+v", got)
	}
}
