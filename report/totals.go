package report

import (
	"cmp"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// Total is what the workloads of one namespace in one scope add up to.
type Total struct {
	Scope     string     `json:"scope"`
	Namespace string     `json:"namespace"`
	Unit      model.Unit `json:"unit"`
	Min       Sum        `json:"min"`
	Max       Sum        `json:"max"`
	Peak      Sum        `json:"peak"`
	CPU       Sum        `json:"cpu"`
	Memory    Sum        `json:"memory"`
	GPUs      Sum        `json:"gpus"`
	// Accelerators are the GPUs by resource name or device class.
	Accelerators map[string]Sum `json:"accelerators,omitempty"`

	rows []rules.Row
	// claims are the ResourceClaims that have been added.
	claims map[string]bool
}

// Sum is a total of what is known. It is a lower bound if anything was not.
type Sum struct {
	Value      model.Quantity `json:"value"`
	LowerBound bool           `json:"lowerBound"`
}

func (s *Sum) add(amount model.Quantity, lowerBound rules.Figures) {
	if amount.Known() {
		s.Value += amount
	}
	s.LowerBound = s.LowerBound || !amount.Known() || lowerBound != 0
}

// addAtLeast adds a count or, if that is not known, the first known one of some that it is never below.
func (s *Sum) addAtLeast(lowerBound rules.Figures, count model.Count, lower ...model.Count) {
	s.add(model.One.Times(count), lowerBound)
	if at := slices.IndexFunc(lower, func(c model.Count) bool { return c.Known }); at >= 0 && !count.Known {
		s.Value += model.One.Times(lower[at])
	}
}

func (s Sum) format(resource string) string {
	if s.LowerBound {
		return ">=" + amountCell(s.Value, resource)
	}
	return amountCell(s.Value, resource)
}

// totalsOf groups rows, which are sorted by scope and namespace, and adds each group up.
func totalsOf(rows []rules.Row) []*Total {
	type key struct {
		scope, namespace string
		unit             model.Unit
	}
	type object struct {
		key
		id manifest.ID
	}
	totals, byKey, counted := []*Total{}, map[key]*Total{}, map[object]*manifest.Object{}
	for _, row := range rows {
		k := key{scope: row.Scope, namespace: row.Object.Namespace, unit: row.Unit}
		if byKey[k] == nil {
			byKey[k] = &Total{Scope: k.scope, Namespace: k.namespace, Unit: k.unit, Accelerators: map[string]Sum{}, claims: map[string]bool{}}
			totals = append(totals, byKey[k])
		}
		byKey[k].rows = append(byKey[k].rows, row)
		// Copies of one object in a folder are alternatives, and only one of them runs.
		o := object{key: k, id: row.Object}
		counted[o] = cmp.Or(counted[o], row.Source)
		if counted[o] == row.Source || row.Object.Name == "" {
			byKey[k].add(row)
		}
	}
	for _, total := range totals {
		for name, sum := range total.Accelerators {
			total.Accelerators[name] = Sum{Value: sum.Value, LowerBound: total.GPUs.LowerBound}
		}
	}
	return totals
}

func (t *Total) add(row rules.Row) {
	t.Min.add(model.One.Times(row.Min), row.LowerBounds&rules.MinFigure)
	t.Max.addAtLeast(row.LowerBounds&rules.MaxFigure, row.Max, row.Min)
	t.Peak.addAtLeast(row.LowerBounds&rules.PeakFigure, row.Peak, row.Max, row.Min)
	t.CPU.add(row.Requests.CPU, row.LowerBounds&rules.CPUFigure)
	t.Memory.add(row.Requests.Memory, row.LowerBounds&rules.MemoryFigure)
	t.GPUs.add(row.Requests.GPUs, row.LowerBounds&rules.GPUsFigure)
	for name, amount := range row.Requests.Accelerators {
		t.addAccelerators(name, amount)
	}
	// A claim that several workloads name is in each one's row, and is one all the same.
	for claim, devices := range row.Requests.SharedClaims {
		if t.claims[claim] && row.Requests.GPUs.Known() {
			for class, amount := range devices {
				t.GPUs.Value -= amount
				t.addAccelerators(class, -amount)
			}
		}
		t.claims[claim] = t.claims[claim] || row.Requests.GPUs.Known()
	}
}

func (t *Total) addAccelerators(name string, amount model.Quantity) {
	sum := t.Accelerators[name]
	sum.add(amount, 0)
	t.Accelerators[name] = sum
}

func (t *Total) title() string {
	if t.Namespace == "" {
		return t.Scope
	}
	return t.Scope + ", namespace " + t.Namespace
}
