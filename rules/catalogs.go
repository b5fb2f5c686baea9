package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Catalogs returns every system's rules, Go and Rego together, sorted by id.
func (e *Engine) Catalogs() ([]*Catalog, error) {
	parts := []*Catalog{General}
	for _, system := range e.systems {
		parts = append(parts, system.Catalog)
	}
	for _, policy := range e.policies {
		catalogs, err := policy.Catalogs()
		if err != nil {
			return nil, err
		}
		parts = append(parts, catalogs...)
	}
	var joined []*Catalog
	seen := map[string]bool{}
	for _, part := range parts {
		at := slices.IndexFunc(joined, func(c *Catalog) bool { return c.Name == part.Name })
		if at < 0 {
			at = len(joined)
			joined = append(joined, &Catalog{Name: part.Name, Title: part.Title, Upstream: part.Upstream})
		}
		for _, rule := range part.Rules {
			if seen[rule.ID] {
				return nil, fmt.Errorf("two rules have the id %s", rule.ID)
			}
			seen[rule.ID] = true
			joined[at].Rules = append(joined[at].Rules, rule)
		}
	}
	joined = slices.DeleteFunc(joined, func(catalog *Catalog) bool { return len(catalog.Rules) == 0 })
	for _, catalog := range joined {
		slices.SortFunc(catalog.Rules, func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
	}
	return joined, nil
}

// Rule returns the rule with an id. The error of an unknown one suggests what was meant.
func (e *Engine) Rule(id string) (*Rule, error) {
	// The Go rules come first, since listing the others means parsing Rego.
	catalogs := []*Catalog{General}
	for _, system := range e.systems {
		catalogs = append(catalogs, system.Catalog)
	}
	var ids []string
	for next := len(e.policies) - 1; ; next-- {
		for _, catalog := range catalogs {
			for _, rule := range catalog.Rules {
				if rule.ID == id {
					return rule, nil
				}
				ids = append(ids, rule.ID)
			}
		}
		if next < 0 {
			return nil, fmt.Errorf("unknown rule %q%s", manifest.Shorten(id, 80), suggest.Hint(id, ids))
		}
		var err error
		if catalogs, err = e.policies[next].Catalogs(); err != nil {
			return nil, err
		}
	}
}
