package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/rules"
)

const describeAdvice = "Some kinds run pods but are not modelled, so their totals are lower bounds. To count them, check these entries and add them to .replicalint.yaml:"

// workloadEntries returns the configuration that would describe the kinds that are not modelled; nil if all are.
func workloadEntries(rows []rules.Row) (lines []string) {
	seen := map[rules.Description]bool{}
	for _, row := range rows {
		for _, d := range row.Describe {
			// One object may have a selector that another leaves out.
			key := rules.Description{Group: d.Group, Kind: d.Kind, Replicas: d.Replicas}
			if seen[key] {
				continue
			}
			seen[key] = true
			selector := ""
			if d.Selector != "" {
				selector = ", selector: " + scalar(string(d.Selector))
			}
			lines = append(lines, fmt.Sprintf("  - {group: %s, kind: %s, replicas: %s%s, template: %s}",
				scalar(d.Group), scalar(d.Kind), scalar(string(d.Replicas)), selector, scalar(string(d.Template))))
		}
	}
	if lines == nil {
		return nil
	}
	return append([]string{"workloads:"}, lines...)
}

// scalar quotes text that YAML's flow style, a terminal or a page might take for something else.
func scalar(text string) string {
	if strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-") == "" {
		return text
	}
	return strconv.QuoteToASCII(text)
}
