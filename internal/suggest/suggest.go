// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Near returns the candidates that a word is a typo away from: all of the nearest, sorted.
func Near(word string, candidates []string) []string {
	var nearest []string
	least := 2
	for _, candidate := range candidates {
		shorter := min(len(word), len(candidate))
		if max(len(word), len(candidate))-shorter > 2 {
			continue
		}
		// Short words differ from each other by a letter or two without being typos.
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		cutShort := len(word) == 3 && len(candidate) == 4 && strings.HasPrefix(candidate, word)
		if distance > least || (distance > shorter/4 && !cutShort) {
			continue
		}
		if distance < least {
			least = distance
			nearest = nil
		}
		nearest = append(nearest, candidate)
	}
	slices.Sort(nearest)
	return nearest
}

// Hint returns "; did you mean X?" for a word that is near a candidate or part of one, and otherwise "".
func Hint(word string, candidates []string) string {
	nearest := Near(word, candidates)
	if len(nearest) == 0 && len(word) > 3 {
		for _, candidate := range candidates {
			if strings.Contains(candidate, word) || (len(candidate) > 3 && strings.HasPrefix(word, candidate)) {
				nearest = append(nearest, candidate)
			}
		}
		slices.Sort(nearest)
	}
	if len(nearest) == 0 {
		return ""
	}
	return "; did you mean " + strings.Join(nearest[:min(len(nearest), 3)], " or ") + "?"
}
