package manifest

import (
	"bytes"
	"encoding/json"
)

// This file tells, of text that does not parse, whether it is a broken manifest, a template or neither.

var (
	blockScalarStart = Pattern(`(^|\s)[|>][0-9+-]{0,2}\s*$`)
	quotedScalar     = Pattern(`(^\s*|[:,\[{-]\s*)("([^"\\]|\\.)*"|'([^']|'')*')\s*($|[,\]}:]|\s#)`)
	trailingComment  = Pattern(`(^|\s)#.*`)
	templateAction   = Pattern(`\{\{|\{%|\{#|<%|%\{|\[\[ *[.$-]`)
	variableLine     = Pattern(`(?m)^[ \t]*\$(\{[^\n]*\}|\([^\n]*\)|\w+)[ \t\r]*$`)
	variable         = Pattern(`\$\{([^\n{}]|\{[^\n{}]*\})*\}|@\w+@|%+\w+%+`)
	yttDirective     = Pattern(`(?m)(:|^\s*-)\s+#@ |^\s*#@ ?(load\(|overlay/|data/values|if\b|for\b|def\b)`)
	headerKey        = Pattern(`(?m)^([ \t]*)["']?(apiVersion|kind)["']?[ \t]*:`)
)

// parsesOnceFilled reports whether text fails to parse only because of variables that are filled in later.
func parsesOnceFilled(text []byte) bool {
	filled := variable().ReplaceAll(variableLine().ReplaceAll(text, nil), []byte("x"))
	if bytes.Equal(filled, text) {
		return false
	}
	_, err := decodeYAML(filled)
	return err == nil
}

// hasBareAction looks for a template action outside comments and outside quoted and block strings.
func hasBareAction(text []byte) bool {
	blockIndent := -1
	for line := range bytes.Lines(text) {
		if len(bytes.TrimSpace(line)) == 0 || (blockIndent >= 0 && indentOf(line) > blockIndent) {
			continue
		}
		blockIndent = -1
		if !bytes.ContainsAny(line, "{<[|>") {
			continue
		}
		bare := bytes.TrimRight(line, "\r\n")
		// Twice, since neighbouring strings share the mark between them.
		for range 2 {
			bare = quotedScalar().ReplaceAll(bare, []byte("${1}x${5}"))
		}
		bare = trailingComment().ReplaceAll(bare, nil)
		if templateAction().Match(bare) {
			return true
		}
		if blockScalarStart().Match(bare) {
			blockIndent = indentOf(line)
		}
	}
	return false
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
	first := contentStart(text)
	if first < len(text) && text[first] == '{' && startsWithHeaderKey(text[first:]) {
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

// startsWithHeaderKey reports whether a JSON object names a header key before it breaks off.
func startsWithHeaderKey(text []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(text))
	for _, err := decoder.Token(); err == nil; err = decoder.Decode(new(jsonExtent)) {
		if key, _ := decoder.Token(); key == "apiVersion" || key == "kind" {
			return true
		}
	}
	return false
}
