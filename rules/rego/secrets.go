package rego

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

const (
	hidden = "[hidden]"
	// A shorter value, such as 1 or no, is part of too many other words.
	shortestHidden = 4
)

// secrets takes the values of the Secrets that a policy was given out of what it says.
type secrets struct {
	// given holds the objects that have not been searched yet. Most evaluations say nothing, and so search nothing.
	given    []*ast.Term
	values   []string
	replacer *strings.Replacer
}

func (s *secrets) hide(text string) string {
	if text == "" {
		return ""
	}
	before := len(s.values)
	for _, object := range s.given {
		// A Secret may lie inside another object, such as a ManifestWork.
		ast.WalkTerms(object, func(term *ast.Term) bool {
			if textOf(get(term, "kind")) == "Secret" {
				s.values = append(s.values, secretValues(term)...)
			}
			return false
		})
	}
	s.given = nil
	if len(s.values) == 0 {
		return text
	}
	if len(s.values) > before {
		s.replacer = newHider(s.values)
	}
	return s.replacer.Replace(text)
}

func newHider(values []string) *strings.Replacer {
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(len(b), len(a)) }) // the first match wins
	var pairs []string
	for _, value := range values {
		pairs = append(pairs, value, hidden)
	}
	return strings.NewReplacer(pairs...)
}

// secretValues returns each value of a Secret, in each way that a message may spell it.
func secretValues(secret *ast.Term) (values []string) {
	for _, key := range []string{"data", "stringData"} {
		for _, value := range scalarsOf(get(secret, key)) {
			values = append(values, spellings(value)...)
			if decoded, err := base64.StdEncoding.DecodeString(value); err == nil && key == "data" {
				values = append(values, spellings(string(decoded))...)
			}
		}
	}
	// Every finding shows the name and the namespace anyway, and a user name often repeats one.
	name, namespace := textOf(get(get(secret, "metadata"), "name")), textOf(get(get(secret, "metadata"), "namespace"))
	return slices.DeleteFunc(values, func(value string) bool {
		return len(value) < shortestHidden || strings.Contains(name, value) || strings.Contains(namespace, value)
	})
}

func scalarsOf(mapping *ast.Term) (texts []string) {
	if mapping == nil {
		return nil
	}
	if object, ok := mapping.Value.(ast.Object); ok {
		object.Foreach(func(_, value *ast.Term) { texts = append(texts, cmp.Or(textOf(value), value.String())) })
	}
	return texts
}

// spellings returns a value as it is, as Rego and JSON quote it, and line by line.
func spellings(value string) []string {
	inRego := strconv.Quote(value)
	inJSON, _ := json.Marshal(value) // a string always can be
	all := []string{value, inRego[1 : len(inRego)-1], string(inJSON[1 : len(inJSON)-1])}
	for line := range strings.Lines(value) {
		all = append(all, strings.TrimSpace(line))
	}
	return slices.Compact(all)
}
