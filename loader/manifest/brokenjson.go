package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
)

var (
	slashComments = Pattern(`^(\s|//[^\n]*|/\*(?s:.*?)\*/)*`)
	jsonToken     = Pattern(`["']?\b(apiVersion|kind)["']?\s*:|"(?:[^"\\\n]|\\.)*"|//[^\n]*|[{}]`)
)

// jsonStart returns where text starts after any comments, and whether that is with a brace.
func jsonStart(text []byte) (at int, isJSON bool) {
	at = contentStart(text)
	at += len(slashComments().Find(text[at:]))
	return at, at < len(text) && text[at] == '{'
}

// hasJSONHeader reports whether JSON that may be broken has both header keys in its outermost object.
func hasJSONHeader(text []byte) bool {
	depth, found := 0, map[string]bool{}
	for match := jsonToken().FindSubmatchIndex(text); match != nil && len(found) < 2; match = jsonToken().FindSubmatchIndex(text) {
		switch {
		case text[match[0]] == '{':
			depth++
		case text[match[0]] == '}':
			depth--
		case match[2] >= 0 && depth <= 1:
			found[string(text[match[2]:match[3]])] = true
		}
		text = text[match[1]:]
	}
	return len(found) == 2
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

var quotedCharacter = Pattern(`invalid character '.*?' `)

// jsonFault returns what is wrong with a manifest that was meant to be JSON, and where; otherwise "".
func (d *Document) jsonFault() (message string, at int) {
	start, isJSON := jsonStart(d.text)
	if !isJSON || !looksLikeManifest(d.text) || !contains(d.text[start:], `"kind"`) {
		return "", 0
	}
	if first := contentStart(d.text); first < start {
		return "invalid JSON: it has no comments", first
	}
	fault, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(d.text[start:], new(jsonExtent)))
	if !broken {
		return "", 0
	}
	at = start + max(int(fault.Offset)-1, 0)
	line := bytes.Count(d.text[:at], []byte("\n")) + 1
	return "invalid JSON: " + quotedCharacter().ReplaceAllString(fault.Error(), "unexpected character "), d.lineContent(line)
}
