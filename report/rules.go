package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/replicalint/replicalint/rules"
)

// WriteRules lists every rule, a line each.
func WriteRules(out io.Writer, catalogs []*rules.Catalog) error {
	return buffered(out, func(w *bufio.Writer) error {
		table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		for _, catalog := range catalogs {
			for _, rule := range catalog.Rules {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", Plain(rule.ID), rule.Severity, cmp.Or(string(rule.Effect), "-"), inline(rule.Summary))
			}
		}
		return table.Flush()
	})
}

// WriteRulesJSON writes every rule with its text.
func WriteRulesJSON(out io.Writer, catalogs []*rules.Catalog) error {
	page := struct {
		Version int           `json:"version"`
		Rules   []*rules.Rule `json:"rules"`
	}{Version: 1}
	for _, catalog := range catalogs {
		page.Rules = append(page.Rules, catalog.Rules...)
	}
	return EncodeJSON(out, page)
}

// WriteRulesMarkdown writes the manual's page of rules.
func WriteRulesMarkdown(out io.Writer, catalogs []*rules.Catalog) error {
	return buffered(out, func(w *bufio.Writer) error {
		fmt.Fprint(w, "# Rules\n\n`replicalint explain RULE` gives a rule's reason, a wrong and a right example, and its upstream source.\n"+
			"A rule with no effect is advice. This page is the output of `replicalint rules --format markdown`.\n")
		for _, catalog := range catalogs {
			fmt.Fprintf(w, "\n## %s\n\n", catalog.Title)
			if catalog.Upstream != "" {
				fmt.Fprintf(w, "Follows %s.\n\n", catalog.Upstream)
			}
			fmt.Fprint(w, markdownHeader("Rule", "Severity", "Effect", "Mistake"))
			for _, rule := range catalog.Rules {
				fmt.Fprint(w, markdownRow(rule.ID, rule.Severity.String(), string(rule.Effect), rule.Summary))
			}
		}
		return nil
	})
}

// WriteExplanation writes all that is known of a rule. The examples may be empty, and only a change rule has a base.
func WriteExplanation(out io.Writer, rule *rules.Rule, base, wrong, right string) error {
	heading := rule.Severity.String()
	if rule.Effect != "" {
		heading += ", " + string(rule.Effect)
	}
	page := fmt.Sprintf("%s (%s)\n%s.\n", rule.ID, heading, strings.TrimSuffix(rule.Summary, "."))
	sections := [][2]string{
		{"Why", wrap(rule.Why)}, {"What to do", wrap(rule.Help)}, {"In the base", base}, {"Wrong", wrong}, {"Right", right}, {"Source", rule.Source},
	}
	for _, section := range sections {
		if body := strings.TrimRight(section[1], "\n"); body != "" {
			page += "\n" + section[0] + ":\n  " + strings.ReplaceAll(body, "\n", "\n  ") + "\n"
		}
	}
	_, err := io.WriteString(out, PlainLines(page))
	return err
}

func wrap(text string) string {
	const width = 96
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
