package manifest

import (
	"bytes"
	"math"
)

// This file tells, of text that does not parse, whether it is a broken manifest, a template or neither.

var (
	quotedScalar    = Pattern(`(^\s*|[:,\[{-]\s*)("([^"\\]|\\.)*"|'([^']|'')*')\s*($|[,\]}:]|\s#)`)
	trailingComment = Pattern(`(^|\s)#.*`)
	actionStart     = Pattern(`\{\{|\{%|\{#|<%|%\{|\[\[ *[.$-]`)
	// blockLine takes a line apart into its indentation and dashes, its key, and its value after any anchor or tag.
	blockLine    = Pattern(`^( *(?:- +)*)("[^"]*" *: *|'[^']*' *: +|[^\s"'{\[#%<][^#]*?:(?: +|$))?(?:[&!]\S* *)*(.*)`)
	variableLine = Pattern(`(?m)^[ \t]*(\$(\{[^\n]*\}|\([^\n]*\)|\w+)|\{[{%][^\n]*[%}]\})[ \t\r]*$`)
	variable     = Pattern(`\$\{([^\n{}]|\{[^\n{}]*\})*\}|@\w+@|%+\w+%+|\{\{(?s:.*?)\}\}|\{%.*?%\}|<%.*?%>|%\{.*?\}|\[\[ *[.$-].*?\]\]`)
	yttDirective = Pattern(`(?m)(:|^\s*-)\s+#@ |^\s*#@ ?(load\(|overlay/|data/values|if\b|for\b|def\b)`)
	headerKey    = Pattern(`(?m)^([ \t]*)["']?(apiVersion|kind)["']?[ \t]*:`)
)

// parsesOnceFilled reports whether text fails to parse only because of variables and actions that are filled in later.
func parsesOnceFilled(text []byte) bool {
	filled := variable().ReplaceAll(variableLine().ReplaceAll(text, nil), []byte("x"))
	if bytes.Equal(filled, text) {
		return false
	}
	_, err := decodeYAML(filled)
	return err == nil
}

// hasBareAction looks for a template action where a key or a value starts. Inside a string it is only text.
func hasBareAction(text []byte) bool {
	// Lines indented further than this continue a string.
	stringIndent := math.MaxInt
	for line := range bytes.Lines(text) {
		line = bytes.TrimRight(line, " \r\n")
		if isBlank(line) || indentOf(line) > stringIndent {
			continue
		}
		parts := blockLine().FindSubmatch(line)
		lead, key, value := parts[1], parts[2], parts[3]
		switch {
		case isBlank(value) || bytes.HasPrefix(line, []byte("---")):
			stringIndent = math.MaxInt
		case bytes.ContainsAny(value[:1], "{[<%"):
			if actionStart().Match(withoutStrings(value)) {
				return true
			}
			stringIndent = math.MaxInt
		case len(key) > 0:
			stringIndent = len(lead)
		default:
			stringIndent = indentOf(line)
		}
	}
	return false
}

func withoutStrings(flow []byte) []byte {
	// Twice, since neighbouring strings share the mark between them.
	for range 2 {
		flow = quotedScalar().ReplaceAll(flow, []byte("${1}x${5}"))
	}
	return trailingComment().ReplaceAll(flow, nil)
}

// isYTT reports whether text is a ytt template, which parses but keeps its values in comments.
func isYTT(text []byte) bool { return contains(text, "#@") && yttDirective().Match(text) }

// looksLikeManifest reports whether text has both header keys, at least one of them at its top level.
func looksLikeManifest(text []byte) bool {
	if bytes.IndexByte(text, 0) >= 0 {
		// Such a file is refused by kubectl, and must not pass here as some other YAML.
		text = bytes.ReplaceAll(text, []byte{0}, nil)
	}
	if !contains(text, "apiVersion") || !contains(text, "kind") {
		return false
	}
	if start, isJSON := jsonStart(text); isJSON && (startsWithHeaderKey(text[start:]) || hasJSONHeader(text[start:])) {
		return true
	}
	atTop, anywhere := headerKeysIn(text)
	return atTop > 0 && anywhere == 2
}

// headerKeysIn counts which of apiVersion and kind start a line: one indented no further than the first, and any.
func headerKeysIn(text []byte) (atTop, anywhere int) {
	first := contentStart(text)
	topLevel := first - (bytes.LastIndexByte(text[:first], '\n') + 1)
	top, all := map[string]bool{}, map[string]bool{}
	for line := range bytes.Lines(text) {
		if match := headerKey().FindSubmatch(line); match != nil {
			all[string(match[2])] = true
			if len(match[1]) <= topLevel {
				top[string(match[2])] = true
			}
			if len(top) == 2 {
				break
			}
		}
	}
	return len(top), len(all)
}
