package clusterapi

import (
	"math"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	sizePrefix = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-"
	minSizeKey = sizePrefix + "min-size"
	maxSizeKey = sizePrefix + "max-size"

	autoscalerSource = "kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/"
)

// size is a node group's count and the autoscaler's bounds on it.
type size struct {
	replicas, least, most manifest.Value
	// managed is true if the cloud's own autoscaler owns the count.
	managed bool
}

func readSize(replicas, annotations manifest.Value) size {
	return size{
		replicas: replicas, least: annotations.Get(minSizeKey), most: annotations.Get(maxSizeKey),
		managed: annotations.Has("cluster.x-k8s.io/replicas-managed-by"),
	}
}

// parseBound reads a bound as the autoscaler does; one that is absent is 0.
func parseBound(field manifest.Value) model.Count {
	if field.Absent() {
		return model.Exactly(0)
	}
	text, _ := field.Str()
	n, err := strconv.ParseInt(text, 10, 64)
	return model.Count{N: n, Known: err == nil}
}

func (s size) annotated() bool { return s.least.Set() || s.most.Set() }

// scaling returns the bounds of a group that the autoscaler manages, and nil for any other.
func (s size) scaling() *model.Bounds {
	least, most := parseBound(s.least), parseBound(s.most)
	switch {
	case s.managed:
		return &model.Bounds{}
	case !s.annotated() || (least.Is(0) && most.Is(0)):
		return nil
	case least.N < 0 || most.N < 0 || least.Above(most) || (!most.Known && !s.most.Placeholder()):
		return &model.Bounds{}
	}
	return &model.Bounds{Min: least, Max: most}
}

func (s size) applyTo(workload *model.Workload) {
	workload.Scaling = s.scaling()
	if s.replicas.Absent() && s.least.Set() && s.most.Set() && workload.Scaling == nil {
		workload.Replicas = parseBound(s.least)
		workload.CountOmitted = false
	}
}

func newMachines(replicas manifest.Value, labels model.Labels) *model.Workload {
	workload := model.NewWorkload(model.Machines, replicas)
	workload.Pods = []model.PodSet{{Pod: &model.Pod{Labels: labels, Whole: true}, PerUnit: model.Exactly(1)}}
	return workload
}

func readNodeGroup(p *rules.Pass) {
	spec, l := p.Root.Get("spec"), layoutOf(p.Version())
	s := readSize(spec.Get("replicas"), p.Root.Get("metadata", "annotations"))
	nameLabel := map[string]string{"MachineDeployment": "deployment-name", "MachineSet": "set-name", "MachinePool": "pool-name"}[p.Kind]
	workload := newMachines(s.replicas, model.ReadLabels(spec.Get("template", "metadata", "labels")).With(
		model.Label{Key: group + "/" + nameLabel, Value: p.Name}, model.Label{Key: clusterNameLabel, Value: spec.Get("clusterName").Text()}))
	s.applyTo(workload)
	admissionChecks.Run(p, s)
	sizeChecks.Run(p, s)
	if p.Kind == "MachineDeployment" {
		r := readRollout(spec.Get(l.strategy...), spec.Get(l.maxInFlight...), s.replicas)
		workload.Rollout = r.Rollout
		rolloutChecks.Run(p, r)
	}
	p.AddWorkloads(workload)
}

const clusterNameLabel = group + "/cluster-name"

var (
	// admissionChecks hold for a node group itself; sizeChecks also for what a topology makes one from.
	admissionChecks = rules.NewChecks[size](catalog)
	sizeChecks      = rules.NewChecks[size](catalog)
)

var _ = admissionChecks.Add(rules.Rule{
	ID: "capi-default-replicas-invalid", Effect: rules.Rejected, Source: webhooks + "machinedeployment.go:calculateMachineDeploymentReplicas",
	Summary: "replicas is left to the size annotations, and they give no count",
	Why:     "With replicas omitted and both annotations present, the webhook parses both as 32-bit integers and starts the group at min-size.",
	Help:    `write each bound as a whole number in quotes, such as "3"`,
}, func(p *rules.Pass, s size) {
	if !s.replicas.Absent() || !s.least.Set() || !s.most.Set() {
		return
	}
	for _, field := range []manifest.Value{s.least, s.most} {
		bound := parseBound(field)
		if _, isText := field.Str(); isText && (!bound.Known || bound.N > math.MaxInt32 || bound.N < math.MinInt32 || (bound.N < 0 && field.Key() == minSizeKey)) {
			p.Report(field.Path(), "replicas is omitted and so comes from the size annotations, but %s is %s", shortKey(field), field)
		}
	}
})

func shortKey(field manifest.Value) string { return strings.TrimPrefix(field.Key(), sizePrefix) }

var _ = sizeChecks.Add(rules.Rule{
	ID: "capi-size-bounds-invalid", Effect: rules.Stalls, Source: autoscalerSource + "clusterapi_utils.go:parseScalingBounds",
	Summary: "A node group's size bounds do not parse, or cross",
	Why:     "The autoscaler's whole list of node groups then comes back empty, so every group that it manages stops scaling. A missing bound reads as 0.",
	Help:    "write both bounds as whole numbers, with min-size at most max-size",
}, func(p *rules.Pass, s size) {
	const outcome = "so the autoscaler drops every node group"
	for _, field := range []manifest.Value{s.least, s.most} {
		if _, isText := field.Str(); isText && (!parseBound(field).Known || parseBound(field).N < 0) {
			p.Report(field.Path(), "%s is %s, which is no whole number from 0 up, %s", shortKey(field), field, outcome)
			return
		}
	}
	if least, most := parseBound(s.least), parseBound(s.most); least.Above(most) && s.most.Set() {
		p.Report(s.most.Path(), "max-size %s is below min-size %s, %s", most, least, outcome)
	} else if least.Above(most) {
		p.Report(s.least.Path(), "min-size is %s and max-size is missing, which reads as 0, %s", least, outcome)
	}
})

var _ = admissionChecks.Add(rules.Rule{
	ID: "capi-replicas-outside-bounds", Effect: rules.Ignored, Source: autoscalerSource + "README.md",
	Summary: "A node group's replicas are outside its size bounds",
	Why:     "Unless it runs with --enforce-node-group-min-size, the autoscaler does not pull a group into range. Above max-size it never grows, and below min-size it never shrinks.",
	Help:    "remove replicas, so that the group starts at min-size",
}, func(p *rules.Pass, s size) {
	written := model.ReadCount(s.replicas)
	if bounds := s.scaling(); bounds != nil && (bounds.Min.Above(written) || written.Above(bounds.Max)) {
		p.Report(s.replicas.Path(), "replicas %s is outside the size bounds %s to %s, and by default nothing moves it into range", written, bounds.Min, bounds.Max)
	}
})
