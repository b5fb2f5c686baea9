package manifest

import (
	"bytes"
	"strings"
)

// This file decides what an excerpt may not show.

var secretMarker = Pattern(`(?m)kind["']?\s*:\s*["']?Secret(List)?\b|^\s*(secretGenerator|stringData)\s*:`)

func holdsSecret(text []byte) bool {
	return markerNear(text, "Secret") || markerNear(text, "secretGenerator") || markerNear(text, "stringData")
}

// markerNear looks only around each use of a word, since a schema of several megabytes may use it here and there.
func markerNear(text []byte, word string) bool {
	const reach = 120
	for at := 0; ; at += len(word) {
		i := bytes.Index(text[at:], []byte(word))
		if i < 0 {
			return false
		}
		at += i
		if secretMarker().Match(text[max(at-reach, 0):min(at+len(word)+reach, len(text))]) {
			return true
		}
	}
}

func (d *Document) inSecretList() bool {
	list := d.itemOf
	return list != nil && list.kind == "SecretList"
}

// excerptBesideSecret keeps only the marked count, since a Secret may share its line, and nothing of a Secret's own.
func excerptBesideSecret(excerpt Excerpt, l *nodeTree, path Path) Excerpt {
	steps := path.Steps()
	for _, step := range steps {
		if step == "data" || step == "stringData" || step == "annotations" || step == "secretGenerator" {
			return Excerpt{}
		}
	}
	if found, exact := l.find(path); !exact || len(steps) < 2 || len(found.value.Content) > 0 {
		return Excerpt{}
	}
	if strings.TrimLeft(excerpt.Before, " -") != "" {
		excerpt.Before = "…"
	}
	return Excerpt{Before: excerpt.Before, Marked: excerpt.Marked}
}

// withoutNeighbours cuts the other entries of a flow collection from a line of values, since a chart may put those in a Secret.
func (e Excerpt) withoutNeighbours() Excerpt {
	if strings.Contains(e.Before, ",") {
		e.Before = "…"
	}
	if strings.Contains(strings.TrimSuffix(e.After, ","), ",") {
		e.After = "…"
	}
	return e
}

var urlCredentials = Pattern(`(?:://[^/\s:@]*:|(?:https?|oci)://)([^/\s@]+)@|[?&][\w-]*(?i:token|key|password|secret|sig|signature)=([^\s&"']+)`)

// WithoutPasswords returns text of the same length, with stars for each password or token in a URL.
func WithoutPasswords(text []byte) []byte {
	if !contains(text, "://") {
		return text
	}
	text = bytes.Clone(text)
	for _, match := range urlCredentials().FindAllSubmatchIndex(text, -1) {
		start, end := max(match[2], match[4]), max(match[3], match[5]) // the group that did not match is at -1
		copy(text[start:], bytes.Repeat([]byte("*"), end-start))
	}
	return text
}
