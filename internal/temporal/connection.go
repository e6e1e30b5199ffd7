package temporal

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"strconv"
	"strings"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"
)

// A Connection has the settings of Temporal's own command line, under the same
// names. They come before its variables, and those before its config file.
type Connection struct {
	Address       string `placeholder:"HOST:PORT" help:"The Temporal server. Default: TEMPORAL_ADDRESS, the profile's, or localhost:7233."`
	Namespace     string `short:"n" placeholder:"NAME" help:"Default: TEMPORAL_NAMESPACE, the profile's, or default."`
	TaskQueue     string `short:"t" placeholder:"NAME" env:"TEMPORAL_TASK_QUEUE" default:"ags" help:"The task queue of workers and new runs. Default: ags."`
	Profile       string `placeholder:"NAME" help:"A profile in Temporal's config file."`
	APIKey        string `name:"api-key" placeholder:"KEY" help:"It turns TLS on. Other users cannot see TEMPORAL_API_KEY, so prefer that."`
	TLS           *bool  `name:"tls" help:"Use TLS. --tls=false turns it off."`
	TLSCertPath   string `name:"tls-cert-path" placeholder:"FILE" help:"The client's certificate."`
	TLSKeyPath    string `name:"tls-key-path" placeholder:"FILE" help:"The client's private key."`
	TLSCAPath     string `name:"tls-ca-path" placeholder:"FILE" help:"The authority that signed the server's certificate."`
	TLSServerName string `name:"tls-server-name" placeholder:"NAME" help:"The name on the server's certificate."`
	Identity      string `placeholder:"NAME" help:"What histories call this process. Default: PID@HOST."`
}

// overlay is the environment with some variables set over it.
type overlay map[string]string

func (overlay) Environ() []string { return os.Environ() }

func (o overlay) LookupEnv(name string) (string, bool) {
	if o[name] != "" {
		return o[name], true
	}
	return os.LookupEnv(name)
}

func (c Connection) options() (client.Options, error) {
	flags := overlay{
		"TEMPORAL_ADDRESS": c.Address, "TEMPORAL_NAMESPACE": c.Namespace, "TEMPORAL_API_KEY": c.APIKey,
		"TEMPORAL_TLS_CLIENT_CERT_PATH": c.TLSCertPath, "TEMPORAL_TLS_CLIENT_KEY_PATH": c.TLSKeyPath,
		"TEMPORAL_TLS_SERVER_CA_CERT_PATH": c.TLSCAPath, "TEMPORAL_TLS_SERVER_NAME": c.TLSServerName,
	}
	if c.TLS != nil {
		flags["TEMPORAL_TLS"] = strconv.FormatBool(*c.TLS)
	}
	options, err := envconfig.LoadClientOptions(envconfig.LoadClientOptionsRequest{ConfigFileProfile: c.Profile, EnvLookup: flags})
	options.HostPort, options.Namespace = cmp.Or(options.HostPort, client.DefaultHostPort), cmp.Or(options.Namespace, client.DefaultNamespace)
	return options, err
}

// Dial connects, and returns a cluster that has its client, namespace and task queue.
func (c Connection) Dial(ctx context.Context, logger *slog.Logger) (*Cluster, error) {
	options, err := c.options()
	if err != nil {
		return nil, fmt.Errorf("the settings for Temporal: %w", err)
	}
	options.DataConverter, options.Logger, options.Identity = dataConverter, log.NewStructuredLogger(logger), c.Identity
	connected, err := client.DialContext(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("no Temporal server can be reached at %s: %w", options.HostPort, err)
	}
	return &Cluster{Client: connected, Namespace: options.Namespace, TaskQueue: c.TaskQueue}, nil
}

// Another returns a cluster on the same connection, which has seen no run.
func (c *Cluster) Another() *Cluster {
	return &Cluster{Client: c.Client, Namespace: c.Namespace, TaskQueue: c.TaskQueue}
}

// Flags are those that were given, and that a later command needs too, but for the API key.
func (c Connection) Flags() (words []string) {
	for _, flag := range [][2]string{
		{"address", c.Address}, {"namespace", c.Namespace}, {"profile", c.Profile}, {"tls-cert-path", c.TLSCertPath},
		{"tls-key-path", c.TLSKeyPath}, {"tls-ca-path", c.TLSCAPath}, {"tls-server-name", c.TLSServerName},
	} {
		if flag[1] != "" {
			words = append(words, "--"+flag[0], flag[1])
		}
	}
	if c.TLS != nil {
		words = append(words, "--tls="+strconv.FormatBool(*c.TLS))
	}
	return words
}

// KeyVariables names the variables of Temporal's that are set, some of which are keys.
func KeyVariables() (names []string) {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "TEMPORAL_") {
			names = append(names, name)
		}
	}
	return names
}
