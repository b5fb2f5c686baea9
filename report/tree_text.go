package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// WriteText draws the tree.
func (t *Tree) WriteText(out io.Writer) error {
	return buffered(out, func(w *bufio.Writer) error {
		for _, entry := range t.Entries {
			fmt.Fprintln(w, Plain(entry.title()))
			entry.writeBelow(w, "")
			fmt.Fprintln(w)
		}
		writeSkips(w, t.skips, t.verbose)
		fmt.Fprintln(w, plural(t.Summary.Workloads, "workload")+t.Summary.Units.clause()+skippedClause(t.skips))
		return nil
	})
}

func (n *treeNode) title() string {
	title := n.label
	if n.Kind != "deployer" { // the label of such a unit starts with its kind
		title += " (" + n.Kind + ")"
	}
	if n.Version != "" {
		title += ", version " + n.Version
	}
	if n.Status == statusInPart || n.Status == statusNotRendered {
		title += ": " + strings.ReplaceAll(string(n.Status), "-", " ")
	}
	return title
}

func (n *treeNode) writeBelow(w *bufio.Writer, indent string) {
	pulled := n.Pulled
	if len(pulled) == 1 && pulled[0].Version == n.Version {
		pulled = nil // the title has it
	}
	left := len(pulled) + len(n.Problems) + len(n.Workloads) + len(n.Units)
	// branch writes a child's line, and returns the indent of what is below it.
	branch := func(text string) string {
		left--
		if left == 0 {
			fmt.Fprintln(w, indent+"└── "+inline(text))
			return indent + "    "
		}
		fmt.Fprintln(w, indent+"├── "+inline(text))
		return indent + "│   "
	}
	for _, from := range pulled {
		branch("pulled " + from.Source + ", version " + from.Version)
	}
	for _, problem := range n.Problems {
		below := branch(fmt.Sprintf("%s:%d:%d: %s [%s]", problem.File, problem.Line, problem.Column, problem.Message, problem.Rule))
		if problem.Help != "" {
			fmt.Fprintln(w, below+"help: "+inline(problem.Help))
		}
	}
	for _, workload := range n.Workloads {
		branch(workload.label)
	}
	for _, unit := range n.Units {
		unit.writeBelow(w, branch(unit.title()))
	}
}
