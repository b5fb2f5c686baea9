package cli

import (
	"cmp"
	"context"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/policies"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/rego"
	"github.com/replicalint/replicalint/rules/systems"
)

// fullEngine is for a command that needs nothing else from the configuration.
func (s *settings) fullEngine(ctx context.Context) (*rules.Engine, error) {
	conf, err := s.loadConfig()
	if err != nil {
		return nil, err
	}
	return s.engineWithPolicies(ctx, conf)
}

// engineWithPolicies returns an engine that also runs the user's policies.
func (s *settings) engineWithPolicies(ctx context.Context, c *config.Config) (*rules.Engine, error) {
	user, err := s.userPolicy(ctx, c)
	switch {
	case err != nil:
		return nil, err
	case user == nil:
		return s.newEngine(c)
	}
	engine, err := s.newEngine(c, user)
	if err == nil && user.NamesRules() {
		_, err = engine.Catalogs() // it refuses an id that a built-in rule has
	}
	return engine, err
}

// newEngine assembles the built-in systems and policies, and any others.
func (s *settings) newEngine(c *config.Config, others ...rules.Policy) (*rules.Engine, error) {
	version, err := s.kubernetesVersion(c)
	if err != nil {
		return nil, err
	}
	providers := map[string]bool{}
	for _, provider := range c.CapacityProviders {
		providers[cmp.Or(provider.Group, "infrastructure.cluster.x-k8s.io")+"/"+provider.Kind] = provider.SuppliesCapacity
	}
	builtIn, err := rego.NewEmbedded(policies.Files, rego.Settings{CapacityProviders: providers}, s.env.StrictRego)
	if err != nil {
		return nil, err
	}
	workloads, err := c.Parts()
	if err != nil {
		return nil, err
	}
	return rules.New(rules.Options{
		Kubernetes: version, FeatureGates: c.FeatureGates, Systems: systems.All(), Workloads: workloads, Policies: append(builtIn, others...),
	})
}

func (s *settings) kubernetesVersion(c *config.Config) (fields.Version, error) {
	switch written := c.KubernetesVersion; {
	case s.kubernetes != "":
		return fields.ParseVersion(s.kubernetes)
	case written.Value != "":
		version, err := fields.ParseVersion(written.Value)
		if err != nil {
			err = c.Errorf(written.Line, "%w", err)
		}
		return version, err
	}
	return fields.Newest, nil
}
