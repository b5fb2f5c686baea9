package render

import (
	"bytes"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Search is a test for the text that a unit renders from. A renderer may keep its answers for one Search.
type Search struct{ Finds func(text []byte) bool }

// PrintsAnything is the MayPrint of a unit whose text does not tell.
func PrintsAnything(*Search) bool { return true }

// searchFor finds the name of a kind together with its group. A kind with no name is all of a domain.
func searchFor(kinds []manifest.GroupKind) *Search {
	return &Search{Finds: func(text []byte) bool {
		return slices.ContainsFunc(kinds, func(kind manifest.GroupKind) bool {
			return bytes.Contains(text, []byte(kind.Group)) && holdsWord(text, kind.Kind)
		})
	}}
}

// holdsWord does not take PersistentVolumeClaim for PersistentVolume.
func holdsWord(text []byte, word string) bool {
	for word != "" {
		var found bool
		if _, text, found = bytes.Cut(text, []byte(word)); !found {
			return false
		}
		if len(text) == 0 || !isLetter(text[0]) {
			break
		}
	}
	return true
}

func isLetter(b byte) bool { return ('a' <= b && b <= 'z') || ('A' <= b && b <= 'Z') }

// These lines put no object outside its release's namespace: a comment, and that namespace itself.
var staysInNamespace = manifest.Pattern(`^\s*(#[^{]*|namespace: *["']?\{\{-? *\$?\.Release\.Namespace *(\| *quote *)?-?\}\}["']?\s*)$`)

// mayNameNamespace is true of all text that speaks of a namespace in any other way, since a template can make a key of it.
func mayNameNamespace(text []byte) bool {
	for line := range bytes.Lines(text) {
		if holdsWord(line, "namespace") && !staysInNamespace().Match(line) {
			return true
		}
	}
	return false
}
