package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/rules/rego"
)

// policyOptions joins the flags and the configuration: paths add up, and other flags win.
func (s *settings) policyOptions(c *config.Config) (rego.Options, error) {
	options := s.policy
	paths, policiesErr := c.Paths(c.Policy.Paths...)
	data, dataErr := c.Paths(c.Policy.Data...)
	options.Policies = slices.Concat(paths, options.Policies)
	options.Data = slices.Concat(data, options.Data)
	options.Files = s.env.Files.Named(slices.Concat(options.Policies, options.Data)...)
	if !s.flags.Changed("namespace") && !s.flags.Changed("all-namespaces") {
		options.Namespaces, options.AllNamespaces = c.Policy.Namespaces, c.Policy.AllNamespaces
	}
	if !s.flags.Changed("combine") {
		options.Combine = c.Policy.Combine
	}
	options.OldSyntax = cmp.Or(s.regoVersion, c.Policy.RegoVersion.Value) == "v0"
	options.Timeout = s.timeout / 6
	options.Prints = &plainWriter{to: s.env.Stderr}
	return options, cmp.Or(policiesErr, dataErr)
}

func (s *settings) userPolicy(ctx context.Context, c *config.Config) (*rego.User, error) {
	options, err := s.policyOptions(c)
	if err != nil {
		return nil, err
	}
	if len(options.Policies) > 0 {
		return rego.NewUser(ctx, options)
	}
	for _, name := range []string{"data", "namespace", "all-namespaces", "combine", "rego-version"} {
		if s.flags.Changed(name) {
			return nil, fmt.Errorf("--%s is for your own policies, and none is given; add --policy", name)
		}
	}
	return nil, nil
}
