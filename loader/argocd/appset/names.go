package appset

import (
	"errors"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

var (
	notInName     = manifest.Pattern(`[^-a-z0-9.]`)
	dotsAndDashes = manifest.Pattern(`[-.]+`)
)

// normalize makes text a DNS name.
func normalize(text string) string {
	const longest = 253
	name := notInName().ReplaceAllString(strings.ToLower(text), "-")
	return strings.Trim(name[:min(len(name), longest)], "-.")
}

// slugify takes an optional length, an optional wish to cut between words, and a text.
func slugify(arguments ...any) (string, error) {
	text, longest, betweenWords := "", 50, true
	for _, argument := range arguments {
		switch typed := argument.(type) {
		case string:
			text = normalize(typed)
		case int:
			longest = typed
		case bool:
			betweenWords = typed
		default:
			return "", errors.New("it takes a length, a boolean and a string")
		}
	}
	if !betweenWords {
		text = text[:min(len(text), longest)]
	}
	slug := strings.Trim(dotsAndDashes().ReplaceAllString(text, "-"), "-")
	if longest <= 0 || len(slug) <= longest {
		return slug, nil
	}
	if dash := strings.LastIndexByte(slug[:longest+1], '-'); dash >= 0 {
		return slug[:dash], nil
	}
	return slug[:longest], nil
}
