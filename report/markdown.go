package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
)

// The entities keep a manifest's text from becoming a tag, a link, a mention or an emoji.
var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`, "#", `\#`,
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "@<!-- -->", "://", ":<!-- -->//", "www.", "www<!-- -->.",
)

func markdown(text string) string { return markdownEscapes.Replace(Plain(text)) }

func markdownRow(cells ...string) string {
	for i, cell := range cells {
		cells[i] = markdown(cell)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func markdownHeader(titles ...string) string {
	return markdownRow(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

func writeMarkdown(w *bufio.Writer, r *Report) error {
	_, err := w.WriteString(r.Markdown())
	return err
}

// Markdown returns the report as a table, the most severe findings first.
func (r *Report) Markdown() string {
	var page strings.Builder
	page.WriteString("### replicalint\n\n" + markdown(r.closingLine()) + "\n\n")
	if len(r.Findings) > 0 {
		page.WriteString(markdownHeader("Severity", "Place", "Finding", "Help", "Rule"))
	}
	for _, f := range r.bySeverity() {
		page.WriteString(markdownRow(f.Severity.String(), RelativePath(r.Root, f.File)+":"+strconv.Itoa(f.Line), f.Message, f.Help, f.Rule.ID))
	}
	return page.String()
}

// GitHub drops a step's whole summary if it is larger.
const jobSummaryBytes = 1 << 20

// FitJobSummary returns what a GitHub job summary of some bytes can still take of a page. The rest is cut at a line, with a note.
func FitJobSummary(page string, used int) string {
	const note = "\n%d more lines did not fit in a job summary; the log has them all.\n"
	room := jobSummaryBytes - used - len(note) - len("\n\n9999999")
	if room < 0 {
		return ""
	}
	if len(page) > room {
		kept := page[:strings.LastIndexByte(page[:room], '\n')+1]
		page = kept + fmt.Sprintf(note, strings.Count(page[len(kept):], "\n"))
	}
	return page + "\n"
}
