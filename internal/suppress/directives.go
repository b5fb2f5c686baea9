package suppress

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// directive is one comment, annotation or config entry, and which of its rules have matched.
type directive struct {
	at   manifest.Location
	ids  []string
	used map[string]bool
}

// newDirective reads "RULE[,RULE] reason". A space after a comma does not end the list.
func newDirective(at manifest.Location, text string) *directive {
	d := &directive{at: at, used: map[string]bool{}}
	for part := range strings.SplitSeq(text, ",") {
		words := strings.Fields(part)
		if len(words) > 0 {
			d.ids = append(d.ids, strings.TrimSuffix(words[0], ":"))
		}
		if len(words) > 1 {
			break
		}
	}
	return d
}

func (d *directive) cover(id string) bool {
	if slices.Contains(d.ids, id) {
		d.used[id] = true
	}
	return d.used[id]
}

// directives finds the suppressions of a run as they are needed.
type directives struct {
	config *config.Config
	// comments holds each file's by the line that they apply to.
	comments map[*manifest.File]map[int][]*directive
	// annotations are by place, so that the overlays of one base share them.
	annotations map[place]*directive
	byObject    map[*manifest.Object]*directive
	entries     *entries
}

type place struct {
	file string
	line int
	text string
}

func newDirectives(c *config.Config) *directives {
	return &directives{
		config: c, comments: map[*manifest.File]map[int][]*directive{},
		annotations: map[place]*directive{}, byObject: map[*manifest.Object]*directive{}, entries: newEntries(c),
	}
}

// cover reports whether any suppression applies to a finding, and marks all that do.
func (d *directives) cover(finding *rules.Finding) (covered bool) {
	var applying []*directive
	for at := &finding.Location; at != nil; at = at.Via {
		applying = append(applying, d.commentsIn(at.File)[at.Line]...)
	}
	for object := finding.Object; object != nil; object = object.Parent {
		if object.Ignore != "" {
			applying = append(applying, d.annotationOf(object))
		}
	}
	applying = append(applying, d.entries.matching(finding.Rule.ID, finding.ID())...)
	for _, directive := range applying {
		covered = directive.cover(finding.Rule.ID) || covered
	}
	return covered
}

func (d *directives) annotationOf(object *manifest.Object) *directive {
	if d.byObject[object] == nil {
		at := object.Locate(manifest.NewPath("metadata", "annotations", manifest.IgnoreAnnotation))
		key := place{file: at.File.Name, line: at.Line, text: object.Ignore}
		if d.annotations[key] == nil {
			d.annotations[key] = newDirective(at, object.Ignore)
		}
		d.byObject[object] = d.annotations[key]
	}
	return d.byObject[object]
}

// all returns the suppressions whose findings the run could have made.
func (d *directives) all(result *rules.Result) (all []*directive) {
	for _, file := range result.Checked {
		for _, onLine := range d.commentsIn(file) {
			all = append(all, onLine...)
		}
	}
	for _, object := range result.Ignoring {
		d.annotationOf(object)
	}
	for _, annotation := range d.annotations {
		if annotation.at.File.Requested {
			all = append(all, annotation)
		}
	}
	if slices.ContainsFunc(result.Folders, func(folder string) bool { return files.Within(folder, d.config.Folder()) }) {
		all = append(all, d.entries.all...)
	}
	return all
}
