package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// Comparison is all that a run of count with a base has to say.
type Comparison struct {
	changes   []Change
	workloads int
	skips     []manifest.Skip
	verbose   bool
}

// net is what the changes add up to.
type net struct {
	Pods     netRange       `json:"pods"`
	Machines netRange       `json:"machines"`
	CPU      model.Quantity `json:"cpu"`
	Memory   model.Quantity `json:"memory"`
	GPUs     model.Quantity `json:"gpus"`
	// Unknown counts the changed workloads with a figure that is not known, and so not in the sums.
	Unknown int `json:"unknown"`
}

type netRange struct {
	Min model.Quantity `json:"min"`
	Max model.Quantity `json:"max"`
}

func netOf(changes []Change) (n net) {
	for _, change := range changes {
		if change.Unknown || !n.add(change) {
			n.Unknown++
		}
	}
	return n
}

// add adds what is known of a change, and reports whether that is all.
func (n *net) add(change Change) (known bool) {
	known = true
	add := func(sum *model.Quantity, figure func(*rules.Row) model.Quantity) {
		var delta model.Quantity
		if change.After != nil {
			delta += figure(change.After)
		}
		if change.Before != nil {
			delta -= figure(change.Before)
		}
		if delta.Known() {
			*sum += delta
		}
		known = known && delta.Known()
	}
	size := &n.Pods
	if cmp.Or(change.After, change.Before).Unit == model.Machines {
		size = &n.Machines
	}
	add(&size.Min, func(row *rules.Row) model.Quantity { return model.One.Times(row.Min) })
	add(&size.Max, func(row *rules.Row) model.Quantity { return model.One.Times(row.Max) })
	add(&n.CPU, func(row *rules.Row) model.Quantity { return row.Requests.CPU })
	add(&n.Memory, func(row *rules.Row) model.Quantity { return row.Requests.Memory })
	add(&n.GPUs, func(row *rules.Row) model.Quantity { return row.Requests.GPUs })
	return known
}

func signed(amount model.Quantity, resource string) string {
	if amount < 0 {
		return amountCell(amount, resource)
	}
	return "+" + amountCell(amount, resource)
}

func (r netRange) String() string {
	if r.Min == r.Max {
		return signed(r.Min, "")
	}
	return signed(r.Min, "") + ".." + signed(r.Max, "")
}

func (n net) String() string {
	line := fmt.Sprintf("net: %s pods", n.Pods)
	if n.Machines != (netRange{}) {
		line += fmt.Sprintf(", %s machines", n.Machines)
	}
	line += fmt.Sprintf(", %s GPUs, %s CPU, %s memory at peak", signed(n.GPUs, ""), signed(n.CPU, "cpu"), signed(n.Memory, "memory"))
	if n.Unknown > 0 {
		line += "; unknown for " + plural(n.Unknown, "workload")
	}
	return line
}

// Write writes the comparison in one of CountFormats.
func (c *Comparison) Write(out io.Writer, format string) error {
	return buffered(out, func(w *bufio.Writer) error {
		switch format {
		case "json":
			return c.writeJSON(w)
		case "markdown":
			c.writeMarkdown(w)
		default:
			c.writeText(w)
		}
		return nil
	})
}

func (c *Comparison) closingLine() string {
	return fmt.Sprintf("%d changed, of %s", len(c.changes), plural(c.workloads, "workload")) + skippedClause(c.skips)
}

func (c *Comparison) writeText(w *bufio.Writer) {
	for _, change := range c.changes {
		fmt.Fprintln(w, Plain(change.String()))
	}
	writeSkips(w, c.skips, c.verbose)
	fmt.Fprintf(w, "%s\n%s\n", c.closingLine(), netOf(c.changes))
}

func (c *Comparison) writeMarkdown(w *bufio.Writer) {
	fmt.Fprint(w, "#### Replica changes\n\n")
	for _, change := range c.changes {
		fmt.Fprintln(w, "- "+markdown(change.String()))
	}
	writeSkipsMarkdown(w, c.skips)
	fmt.Fprintf(w, "\n%s\n\n**%s**\n", markdown(c.closingLine()), netOf(c.changes))
}

func (c *Comparison) writeJSON(w *bufio.Writer) error {
	out := struct {
		Version   int          `json:"version"`
		Workloads []*rules.Row `json:"workloads"`
		Changes   []Change     `json:"changes"`
		Net       net          `json:"net"`
		Skips     []jsonSkip   `json:"skips,omitempty"`
	}{Version: 1, Workloads: []*rules.Row{}, Changes: c.changes, Net: netOf(c.changes), Skips: jsonSkips(c.skips, c.verbose)}
	for _, change := range c.changes {
		if change.After != nil {
			out.Workloads = append(out.Workloads, change.After)
		}
	}
	return EncodeJSON(w, out)
}
