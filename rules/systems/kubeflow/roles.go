package kubeflow

import (
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

const labelPrefix = "training.kubeflow.org/"

// jobKind describes a job whose pods are a mapping of roles. The adjustment may be nil.
func jobKind(name string, roles manifest.Path, table func(string) fields.Field, adjust func(*model.Workload, model.Item)) rules.Kind {
	part := model.Part{
		Replicas: roles + "[*].replicas", Template: roles + "[*].template", Defaults: model.Defaults{Replicas: model.Exactly(1)},
		Owner: model.Unscaled, Transient: true,
		Labels: model.PartLabels{Added: map[string]string{labelPrefix + "job-name": "{metadata.name}", labelPrefix + "replica-index": "*"}},
		Adjust: func(w *model.Workload, item model.Item) {
			w.Pods[0].Labels = w.Pods[0].Labels.With(roleLabels(item.Root(), w.Part)...)
			if adjust != nil {
				adjust(w, item)
			}
		},
	}
	return rules.Kind{
		GroupKind: manifest.GroupKind{Group: "kubeflow.org", Kind: name}, Versions: []string{"v1"}, Fields: table,
		RequiredFields: rules.Paths{roles}, Parts: []model.Part{part}, Relate: relateJob,
		Read: func(p *rules.Pass) {
			// A role with no template is part of a patch, which may leave out other roles too.
			for _, role := range p.Root.At(roles).Entries() {
				p.Fragment = p.Fragment || !role.Has("template")
			}
		},
	}
}

func roleLabels(root manifest.Value, role string) model.Labels {
	key, operator := "replica-type", strings.ToLower(root.Get("kind").Text())+"-controller"
	if root.Get("apiVersion").Is("kubeflow.org/v2beta1") {
		key = "job-role"
		operator = "mpi-operator"
	}
	return model.Labels{{Key: labelPrefix + key, Value: strings.ToLower(role)}, {Key: labelPrefix + "operator-name", Value: operator}}
}

func adjustMPI(w *model.Workload, item model.Item) {
	if w.Part == "Worker" && item.Value().Get("replicas").Absent() {
		w.Replicas = model.Exactly(0)
	}
}

func scalableJobKind(name string, roles manifest.Path) rules.Kind {
	kind := jobKind(name, roles, roleFields(roles), func(w *model.Workload, item model.Item) { adjustScale(w, item.At(roles)) })
	kind.Scalable = true
	return kind
}

// adjustScale applies the scale subresource, which is the Workers' written count.
func adjustScale(w *model.Workload, roles manifest.Value) {
	if !roles.Get("Worker", "replicas").Absent() {
		w.Owner = model.Scaled
		w.Fixed = w.Part != "Worker"
	}
}

// adjustPyTorch applies the elastic range too.
func adjustPyTorch(w *model.Workload, item model.Item) {
	adjustScale(w, item.At(pytorchRoles))
	if w.Part != "Worker" {
		return
	}
	switch e := readElastic(item.Root()); {
	case !e.policy.Set():
	case e.autoscales() && e.Min.Above(e.Max):
		w.Replicas = model.Count{}
	case e.autoscales():
		w.Scaling = &e.Bounds
	default:
		w.MinAvailable = model.Count{N: max(e.Min.N-e.masters.N, 0), Known: e.Min.Known && e.masters.Known}
	}
}

// elastic is a PyTorchJob's range of nodes after defaulting.
type elastic struct {
	policy manifest.Value
	model.Bounds
	// A Master is one of the nodes.
	masters, workers model.Count
}

func (e elastic) autoscales() bool { return e.policy.Get("metrics").Set() }

func readElastic(root manifest.Value) elastic {
	e := elastic{policy: root.Get("spec", "elasticPolicy"), masters: model.Exactly(0)}
	if master := root.At(pytorchRoles + ".Master"); !master.Absent() {
		e.masters = model.ReadCountOr(master.Get("replicas"), 1)
	}
	if worker := root.At(pytorchRoles + ".Worker"); worker.Set() {
		e.workers = model.ReadCountOr(worker.Get("replicas"), 1)
	}
	least, most := e.policy.Get("minReplicas"), e.policy.Get("maxReplicas")
	e.Bounds = model.Bounds{Min: model.ReadCount(least), Max: model.ReadCount(most)}
	switch {
	case least.Absent() && most.Absent():
		e.Bounds = model.Bounds{Min: e.workers, Max: e.workers}
	case least.Absent():
		e.Min = e.Max
	case most.Absent():
		e.Max = e.Min
	}
	return e
}
