package spark

import (
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// application is a SparkApplication's spec.
type application struct{ spec manifest.Value }

func (a application) conf(key string) manifest.Value { return a.spec.Get("sparkConf", "spark."+key) }

// setting returns a typed field or, if that is absent, the property that it would override.
func (a application) setting(field manifest.Value, key string) manifest.Value {
	if property := a.conf(key); field.Absent() && !property.Absent() {
		return property
	}
	return field
}

// number is a whole number from a field or a property, of either sign.
type number struct {
	manifest.Value
	model.Count
}

func readNumber(field manifest.Value, fallback model.Count) number {
	if field.Absent() {
		return number{Value: field, Count: fallback}
	}
	n, err := strconv.ParseInt(strings.TrimSpace(field.Text()), 10, 32)
	return number{Value: field, Count: model.Count{N: n, Known: err == nil}}
}

func (n number) negative() bool { return n.Known && n.N < 0 }

// allocation is how many executors an application asks for.
type allocation struct {
	dynamic                         model.Answer
	instances, initial, least, most number
}

func isTrue(field manifest.Value) model.Answer {
	switch {
	case strings.EqualFold(strings.TrimSpace(field.Text()), "true"):
		return model.Yes
	case field.Absent() || (field.Set() && !field.Placeholder()):
		return model.No
	}
	return model.Maybe
}

func (a application) allocation() allocation {
	typed := a.spec.Get("dynamicAllocation")
	enabled := isTrue(typed.Get("enabled"))
	bound := func(key string, fallback model.Count) number {
		// The operator passes the typed bounds on only if the typed switch is on.
		if enabled == model.No {
			return readNumber(a.conf("dynamicAllocation."+key), fallback)
		}
		return readNumber(a.setting(typed.Get(key), "dynamicAllocation."+key), fallback)
	}
	none := model.Exactly(0)
	return allocation{
		dynamic:   max(enabled, isTrue(a.conf("dynamicAllocation.enabled"))),
		instances: readNumber(a.setting(a.spec.Get(executor, "instances"), "executor.instances"), none),
		initial:   bound("initialExecutors", none), least: bound("minExecutors", none), most: bound("maxExecutors", model.Unbounded),
	}
}

// size gives the executors' workload its counts.
func (a allocation) size(w *model.Workload) {
	w.Path = a.instances.Path()
	w.Written = model.ReadCount(a.instances.Value)
	switch {
	case a.dynamic == model.Maybe || a.instances.negative() || (a.dynamic == model.Yes && a.badBounds()):
		w.Replicas = model.Count{}
	case a.dynamic == model.Yes:
		w.Replicas = a.least.AtLeast(max(a.initial.N, a.instances.N))
		w.Initial = w.Replicas
		w.Scaling = &model.Bounds{Min: a.least.Count, Max: a.most.Count}
		w.Path = a.least.Path()
	case !a.instances.Absent():
		w.Replicas = a.instances.Count
	}
}

func (a allocation) badBounds() bool {
	return a.least.negative() || model.Exactly(1).Above(a.most.Count) || a.least.Above(a.most.Count)
}

var allocationChecks = rules.NewChecks[allocation](catalog)

var _ = allocationChecks.Add(rules.Rule{
	ID: "spark-executor-bounds-invalid", Effect: rules.Stalls, Source: "apache/spark ExecutorAllocationManager.scala:validateSettings",
	Summary: "The bounds of dynamic allocation are negative, zero or the wrong way round",
	Why:     "The operator passes them on unchecked. A maxExecutors of 0 does not mean unlimited.",
	Help:    "keep minExecutors from 0 to maxExecutors, and that at 1 or more",
}, func(p *rules.Pass, a allocation) {
	switch {
	case !a.badBounds():
	case a.least.negative():
		p.Report(a.least.Path(), "minExecutors is %d, so the driver stops at start", a.least.N)
	case a.most.N < 1:
		p.Report(a.most.Path(), "maxExecutors is %d, so the driver stops at start", a.most.N)
	default:
		p.Report(a.least.Path(), "minExecutors %d is above maxExecutors %d, so the driver stops at start", a.least.N, a.most.N)
	}
})

var _ = allocationChecks.Add(rules.Rule{
	ID: "spark-initial-above-max", Effect: rules.Stalls, Source: "apache/spark SchedulerBackendUtils.scala:getInitialTargetExecutorNumber",
	Summary: "Dynamic allocation starts with more executors than its maximum",
	Why:     "Spark starts with the largest of minExecutors, initialExecutors and instances, and fails if that is above maxExecutors.",
	Help:    "raise maxExecutors, or lower or remove the initial count",
}, func(p *rules.Pass, a allocation) {
	for _, start := range []number{a.instances, a.initial} {
		if start.Above(a.most.Count) && !a.badBounds() {
			p.Report(start.Path(), "%s %d is above maxExecutors %d, so the driver stops at start", start.Key(), start.N, a.most.N)
		}
	}
})
