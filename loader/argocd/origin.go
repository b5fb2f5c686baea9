package argocd

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/argocd/appset"
	"github.com/replicalint/replicalint/loader/manifest"
)

// templateOrigin leads from a generated Application into its set. The line is shared, so no fix may change it.
type templateOrigin struct {
	set       manifest.Field
	generator manifest.Path
	// patch is the filled templatePatch.
	patch string
}

func (o templateOrigin) Locate(_ *manifest.Object, path manifest.Path) manifest.Location {
	return o.field(path).Locate().Unfixable()
}

func (o templateOrigin) Spelling(_ *manifest.Object, path manifest.Path) manifest.Spelling {
	return o.field(path).Spelling()
}

// field returns the last of the templates and the patch that sets a path.
func (o templateOrigin) field(path manifest.Path) manifest.Field {
	written := o.set.At(appset.PatchPath)
	patches, _ := replaced(written, aligned(o.patch, written.Text())).Inline() // it has been applied, so it parses
	for _, layer := range append(patches, o.set.At(o.generator).Get("template")) {
		if field := layer.At(path); field.Set() {
			return field
		}
	}
	return o.set.At(appset.TemplatePath).At(path)
}

// aligned puts empty lines into a filled template where actions took lines out, so that each key is on its written line.
func aligned(filled, written string) string {
	var lines []string
	writtenLines := strings.Split(written, "\n")
	for line := range strings.SplitSeq(filled, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		rest := writtenLines[min(len(lines), len(writtenLines)):]
		skipped := slices.IndexFunc(rest, func(candidate string) bool { return mayBecome(candidate, line) })
		lines = append(append(lines, make([]string, max(skipped, 0))...), line)
	}
	return strings.Join(lines, "\n")
}

func mayBecome(written, filled string) bool {
	start, _, hasAction := strings.Cut(written, "{{")
	return written == filled || (hasAction && strings.TrimSpace(start) != "" && strings.HasPrefix(filled, start))
}
