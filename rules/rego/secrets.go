package rego

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

const (
	hidden = "[hidden]"
	// A shorter value, such as 1 or no, is part of too many other words.
	shortestHidden = 4
)

// secrets takes the values of the Secrets that a policy was given out of what it says.
type secrets struct {
	// given holds the objects that have not been searched yet. Most evaluations say nothing, and so search nothing.
	given    []given
	values   []string
	replacer *strings.Replacer
}

func (s *secrets) hide(text string) string {
	if text == "" {
		return ""
	}
	before := len(s.values)
	for _, given := range s.given {
		s.values = append(s.values, given.secretValues()...)
	}
	s.given = nil
	if len(s.values) == 0 {
		return text
	}
	if len(s.values) > before {
		s.replacer = manifest.NewHider(s.values, hidden)
	}
	return s.replacer.Replace(text)
}

// given is an object that a policy was given.
type given struct {
	object  *manifest.Object
	content func() manifest.Value
}

// secretValues returns each one in each way that a message may spell it.
func (g given) secretValues() (values []string) {
	for _, value := range manifest.SecretValues(g.object, g.content()) {
		values = append(values, spellings(value)...)
	}
	// Every finding shows the name and the namespace anyway, and a user name often repeats one.
	return slices.DeleteFunc(values, func(value string) bool {
		return len(value) < shortestHidden || strings.Contains(g.object.Name, value) || strings.Contains(g.object.Namespace, value)
	})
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
