package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

var (
	messageEscapes  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	propertyEscapes = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")

	annotationLevels = map[rules.Severity]string{rules.Error: "error", rules.Warning: "warning", rules.Info: "notice"}
)

// The runner cuts a message at 4096 characters.
const longestAnnotation = 4000

// writeGitHub writes workflow commands. GitHub keeps the first ten of each level.
func writeGitHub(w *bufio.Writer, r *Report) error {
	for _, f := range r.bySeverity() {
		fmt.Fprintf(w, "::%s file=%s,line=%d,endLine=%d,col=%d,endColumn=%d,title=%s::%s\n", annotationLevels[f.Severity],
			inline(propertyEscapes.Replace(RelativePath(r.Root, f.File))), f.Line, f.Line, f.Column, max(f.EndColumn-1, f.Column),
			inline(propertyEscapes.Replace(f.Rule.ID)), messageEscapes.Replace(manifest.Shorten(fullText(f), longestAnnotation)))
	}
	writeSkips(w, withoutNotRendered(r.Skips), r.Verbose)
	fmt.Fprintln(w, r.closingLine())
	return nil
}
