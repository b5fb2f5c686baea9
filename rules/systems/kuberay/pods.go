package kuberay

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// clusterParts describes the head and the worker groups. The name is the cluster's, as a label's pattern.
func clusterParts(spec manifest.Path, name string) []model.Part {
	head, group := spec+"headGroupSpec", spec+"workerGroupSpecs[*]."
	autoscaled := model.Condition{Path: spec + "enableInTreeAutoscaling", Is: "true"}
	return []model.Part{{
		If: model.Condition{Path: head}, Called: "head", Template: head + ".template", Owner: model.Unscaled,
		Defaults: model.Defaults{Replicas: model.Exactly(1)}, Labels: nodeLabels(head+".labels", name, "head", "headgroup"),
		Adjust: func(w *model.Workload, item model.Item) {
			w.Irreplaceable = true
			if item.At(autoscaled.Path).Text() == autoscaled.Is {
				w.Pods[0].AddContainer("autoscaler", model.Main, item.At(spec+"autoscalerOptions.resources"), guaranteed("500m", "512Mi")...)
			}
		},
	}, {
		Name: group + "groupName", Template: group + "template", Owner: model.Unscaled,
		Replicas: group + "replicas", Min: group + "minReplicas", Max: group + "maxReplicas", PerUnit: group + "numOfHosts",
		Defaults:   model.Defaults{Replicas: model.Exactly(0), Min: model.Exactly(0), Max: model.Unbounded, PerUnit: model.Exactly(1)},
		Autoscaled: autoscaled, Stopped: model.Condition{Path: group + "suspend", Is: "true"},
		Labels: nodeLabels(group+"labels", name, "worker", "{part}"),
		Adjust: func(w *model.Workload, _ model.Item) { adjustGroup(w, spec) },
	}}
}

func nodeLabels(own manifest.Path, cluster, nodeType, group string) model.PartLabels {
	identifier := cluster + "-" + nodeType
	if cluster == "*" {
		identifier = cluster
	}
	return model.PartLabels{
		Defaults: map[string]string{
			"ray.io/is-ray-node": "yes", "ray.io/identifier": identifier,
			"app.kubernetes.io/name": "kuberay", "app.kubernetes.io/created-by": "kuberay-operator",
		},
		Over:  []manifest.Path{own},
		Added: map[string]string{"ray.io/cluster": cluster, "ray.io/node-type": nodeType, "ray.io/group": group},
	}
}

func adjustGroup(w *model.Workload, spec manifest.Path) {
	hosts := &w.Pods[0]
	// The operator leaves a 0 out of the RayCluster that it makes, so the default applies there.
	if hosts.PerUnit.Is(0) && spec != inCluster {
		hosts.PerUnit = model.Exactly(1)
	}
	if !hosts.PerUnit.Is(1) {
		w.Unit = model.Groups
	}
	// The schema's own default, which dumps show.
	if w.Scaling != nil && w.Scaling.Max.Is(1<<31-1) {
		w.Scaling.Max = model.Unbounded
	}
	hosts.Add(model.Container{
		Name: "wait-gcs-ready", Role: model.Init, ResourcesAt: hosts.Path, Resources: guaranteed("200m", "256Mi"),
	})
}

// guaranteed returns limits, which stand in for the requests.
func guaranteed(cpu, memory string) []model.Resource {
	return []model.Resource{model.Limited("cpu", cpu), model.Limited("memory", memory)}
}

func submitterResources() []model.Resource {
	return append(guaranteed("1", "1Gi"), model.Request("cpu", "500m"), model.Request("memory", "200Mi"))
}

const submitter = "ray-job-submitter"

func readSubmitter(root manifest.Value) *model.Workload {
	part := model.Part{Called: "submitter", Template: "spec.submitterPodTemplate", Owner: model.Batch, Defaults: model.Defaults{Replicas: model.Exactly(1)}}
	if root.At(part.Template).Absent() {
		part.Container = submitter
		part.Defaults.Resources = submitterResources()
	}
	return model.ReadParts(root, []model.Part{part})[0]
}

func readJob(p *rules.Pass) {
	spec := p.Root.Get("spec")
	if spec.Get("clusterSelector").Len() > 0 {
		p.Workloads = nil
	}
	switch mode, _ := spec.Get("submissionMode").StrOr("K8sJobMode"); {
	case mode == "K8sJobMode":
		p.AddWorkloads(readSubmitter(p.Root))
	case mode == "SidecarMode" && len(p.Workloads) > 0:
		head := p.Workloads[0].Pods[0]
		head.Add(model.Container{Name: submitter, ResourcesAt: head.Path, Resources: submitterResources()})
	}
	for _, workload := range p.Workloads {
		workload.Transient = true
	}
}

// readService adds the second cluster of an upgrade.
func readService(p *rules.Pass) {
	field := p.Root.Get("spec", "upgradeStrategy", "type")
	strategy, _ := field.StrOr("NewCluster")
	for _, workload := range p.Workloads {
		switch strategy {
		case "None":
		case "NewCluster":
			// Only the head is sure to be needed first, and only if the operator's own setting has no say.
			workload.Rollout = model.Rollout{Style: model.SideBySide, Path: field.Path(), Gradual: !workload.Irreplaceable || !field.Set()}
		default:
			workload.Rollout.Style = model.UnknownStyle
		}
	}
}
