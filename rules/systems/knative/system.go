// Package knative holds the rules for Knative Serving's autoscaling annotations, concurrency and traffic.
package knative

import (
	"cmp"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "knative", Title: "Knative Serving", Upstream: "knative/serving 98e5ef90aa70"}

// System returns the kinds and their rules. They all wait for the cluster's config, which may be among the inputs.
func System() *rules.System {
	kind := func(name string, table func() fields.Field, containers manifest.Path) rules.Kind {
		return rules.Kind{
			GroupKind: manifest.GroupKind{Group: "serving.knative.dev", Kind: name}, Versions: []string{"v1"}, RequiredFields: rules.Paths{cmp.Or(containers, "spec")},
			Fields: func(string) fields.Field { return fields.Manifest(table(), domain) }, Read: read, Link: link, Relate: relate,
			DropAfterRead: containers, Changed: kubernetes.CheckSpecChange(specChanges),
		}
	}
	return &rules.System{Catalog: catalog, Across: rules.AcrossDomain("knative.dev"), Kinds: []rules.Kind{
		kind("Service", func() fields.Field { return configurationSpec().With(trafficKeys()) }, "spec.template.spec.containers"),
		kind("Configuration", configurationSpec, "spec.template.spec.containers"),
		kind("Revision", revisionSpec, "spec.containers"),
		kind("Route", func() fields.Field { return fields.Object(trafficKeys()) }, ""),
	}}
}

const noReplicas = "Knative has no replica count; set the annotations " + prefix + "min-scale and max-scale on the template"

func revisionSpec() fields.Field {
	return fields.Object(fields.Keys{"containerConcurrency": fields.Integer().Min(0)}).Instead("replicas", noReplicas)
}

func configurationSpec() fields.Field {
	return fields.Object(fields.Keys{"template": fields.Manifest(revisionSpec(), domain)}).Instead("replicas", noReplicas)
}

func trafficKeys() fields.Keys {
	return fields.Keys{"traffic": fields.List(fields.Object(fields.Keys{"percent": fields.Integer().Min(0).Max(100)}).Instead("weight", "the field is called percent"))}
}

// templateOf returns what describes a Revision: the object itself, or its template.
func templateOf(p *rules.Pass) manifest.Value {
	if p.Kind == "Revision" {
		return p.Root
	}
	return p.Root.Get("spec", "template")
}

func read(p *rules.Pass) {
	objectChecks.Run(p, p.Root)
	if p.Kind == "Route" {
		return
	}
	template := templateOf(p)
	workload := (&model.Workload{Unit: model.Pods, Path: template.Get("metadata", "annotations", minScale.keys[0]).Path()}).WithTemplate(template)
	labels := []model.Label{{Key: "serving.knative.dev/" + strings.ToLower(p.Kind), Value: p.Name}}
	switch p.Kind {
	case "Revision":
		workload.Status = model.AppendReading(workload.Status, "actual", p.Root.Get("status", "actualReplicas"))
		workload.Status = model.AppendReading(workload.Status, "desired", p.Root.Get("status", "desiredReplicas"))
	case "Service":
		labels = append(labels, model.Label{Key: "serving.knative.dev/configuration", Value: p.Name})
		fallthrough
	default:
		labels = append(labels, model.Label{Key: "serving.knative.dev/revision", Varies: true})
	}
	workload.Pods[0].Labels = workload.Pods[0].Labels.With(labels...)
	p.AddWorkloads(workload)
	// A Revision's status is what a dump is read for, so it keeps its row beside the Configuration that owns it.
	if p.Kind == "Revision" {
		p.StandsAlone()
	}
}

func link(p *rules.Pass) {
	workload := p.Workload()
	if workload == nil {
		return
	}
	workload.Scaling = new(readRevision(p).bounds())
	// Bounds hold for each Revision that is routed to, and one that is not has no floor.
	if p.Root.Get("metadata", "labels", "serving.knative.dev/routingState").Is("reserve") {
		workload.Scaling.Min = model.Exactly(0)
	}
	for _, target := range p.Root.Get("spec", "traffic").Items() {
		if name := target.Get("revisionName"); name.Set() && name.Text() != templateOf(p).Get("metadata", "name").Text() {
			workload.Scaling = &model.Bounds{} // an older Revision runs too, with bounds that are out of view
		}
	}
	if p.Kind != "Revision" {
		// A new Revision starts beside the old one, which shrinks only as traffic leaves it.
		workload.Rollout = model.Rollout{Style: model.SideBySide, Path: workload.Path, Gradual: true}
	}
}

func relate(p *rules.Pass) {
	if p.Kind != "Route" {
		r := readRevision(p)
		admissionChecks.Run(p, r)
		behaviourChecks.Run(p, r)
	}
}
