package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

var countColumns = []string{"WORKLOAD", "WRITTEN", "MIN", "MAX", "PEAK", "AVAILABLE", "EVICTIONS", "CPU", "MEMORY", "GPUS", "NOTES"}

func cell(count model.Count) string {
	if !count.Known && count != model.Unbounded {
		return "?"
	}
	return count.String()
}

func amountCell(amount model.Quantity, resource string) string {
	const gibibyte = model.One * (1 << 30)
	switch size := float64(amount / gibibyte); {
	case !amount.Known():
		return "?"
	case resource == "memory" && math.Abs(size) >= 1:
		return strconv.FormatFloat(math.Round(size*100)/100, 'f', -1, 64) + "Gi" // a column compares best in one unit
	}
	return amount.Format(resource)
}

func nameOf(row rules.Row) string {
	if row.Part != "" {
		return row.Object.Name + " (" + row.Part + ")"
	}
	return row.Object.Name
}

// cells returns a group's rows as text, with its total last.
func (t *Total) cells() (lines [][]string) {
	for _, row := range t.rows {
		written, evictions := "-", "-"
		if row.Written.Known {
			written = row.WrittenUnit.Of(row.Written)
		}
		if row.Budgeted {
			evictions = cell(row.Evictions)
		}
		mark := func(figure rules.Figures, text string) string {
			if row.LowerBounds&figure != 0 && text != "?" && text != "unbounded" {
				return ">=" + text
			}
			return text
		}
		counts := []string{
			row.Object.Kind + " " + nameOf(row), written, mark(rules.MinFigure, cell(row.Min)), mark(rules.MaxFigure, cell(row.Max)),
			mark(rules.PeakFigure, cell(row.Peak)), mark(rules.AvailableFigure, cell(row.Available)), evictions,
		}
		requests := t.unlessMachines(mark(rules.CPUFigure, amountCell(row.Requests.CPU, "cpu")),
			mark(rules.MemoryFigure, amountCell(row.Requests.Memory, "memory")), mark(rules.GPUsFigure, amountCell(row.Requests.GPUs, "")))
		lines = append(lines, slices.Concat(counts, requests, []string{notesOf(row)}))
	}
	return append(lines, slices.Concat([]string{"total " + string(t.Unit), "", t.Min.format(""), t.Max.format(""), t.Peak.format(""), "", ""},
		t.unlessMachines(t.CPU.format("cpu"), t.Memory.format("memory"), t.GPUs.format("")), []string{""}))
}

func (t *Total) unlessMachines(requests ...string) []string {
	if t.Unit == model.Machines {
		return slices.Repeat([]string{"-"}, len(requests))
	}
	return requests
}

func notesOf(row rules.Row) string {
	var notes []string
	if len(row.Describe) > 0 {
		notes = append(notes, "not modelled")
	}
	if row.Autoscaled {
		notes = append(notes, "autoscaled")
	}
	for _, share := range row.Clusters {
		notes = append(notes, share.Cluster+" "+cell(share.Count))
	}
	for _, reading := range row.Status {
		notes = append(notes, reading.Name+" "+cell(reading.Count))
	}
	return strings.Join(notes, ", ")
}
