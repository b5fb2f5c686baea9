package report

import (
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

	rows []rules.Row
}

// Sum is a total of what is known. It is a lower bound if anything was not.
type Sum struct {
	Value      model.Quantity `json:"value"`
	LowerBound bool           `json:"lowerBound"`
}

func (s *Sum) add(amount model.Quantity) {
	if amount.Known() {
		s.Value += amount
	} else {
		s.LowerBound = true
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
	type workload struct {
		key
		id   manifest.ID
		part string
	}
	totals, byKey, counted := []*Total{}, map[key]*Total{}, map[workload]bool{}
	for _, row := range rows {
		k := key{scope: row.Scope, namespace: row.Object.Namespace, unit: row.Unit}
		if byKey[k] == nil {
			byKey[k] = &Total{Scope: k.scope, Namespace: k.namespace, Unit: k.unit}
			totals = append(totals, byKey[k])
		}
		byKey[k].rows = append(byKey[k].rows, row)
		// Copies of one object in a folder are alternatives, and only one of them runs.
		if w := (workload{key: k, id: row.Object, part: row.Part}); !counted[w] || row.Object.Name == "" {
			counted[w] = true
			byKey[k].add(row)
		}
	}
	return totals
}

func (t *Total) add(row rules.Row) {
	t.Min.add(model.One.Times(row.Min))
	t.Max.add(model.One.Times(row.Max))
	t.Peak.add(model.One.Times(row.Peak))
	t.CPU.add(row.Requests.CPU)
	t.Memory.add(row.Requests.Memory)
	t.GPUs.add(row.Requests.GPUs)
}

func (t *Total) title() string {
	if t.Namespace == "" {
		return t.Scope
	}
	return t.Scope + ", namespace " + t.Namespace
}
