package kubeflow

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/jobset"
)

const (
	runtimeJobs      manifest.Path = "spec.template.spec.replicatedJobs"
	numNodes         manifest.Path = "spec.trainer.numNodes"
	resourcesPerNode manifest.Path = "spec.trainer.resourcesPerNode"
	// node names the trainer's container and, under MPI, the job of the workers.
	node = "node"
)

// nodesAlone is what a TrainJob says by itself. Its runtime may add pods, containers and requests.
func nodesAlone() model.Part {
	return model.Part{
		Replicas: numNodes, Resources: resourcesPerNode, Container: node, MoreRequests: true, Owner: model.Batch, Transient: true,
		Labels: model.PartLabels{Added: map[string]string{"jobset.sigs.k8s.io/jobset-name": "{metadata.name}"}},
		Adjust: func(w *model.Workload, _ model.Item) { w.AtLeast = true },
	}
}

func findRuntime(p *rules.Pass) *rules.Entry {
	ref := p.Root.Get("spec", "runtimeRef")
	group, _ := ref.Get("apiGroup").StrOr(trainerGroup)
	name, _ := ref.Get("kind").StrOr("ClusterTrainingRuntime")
	kind := manifest.GroupKind{Group: group, Kind: name}
	switch {
	case group != trainerGroup:
		return nil
	case name == "TrainingRuntime":
		return p.Find(kind, p.Namespace, ref.Get("name").Text())
	}
	return p.FindClusterScoped(kind, ref.Get("name").Text())
}

// resolveTrainJob replaces the nodes with the JobSet that the runtime makes of them.
func resolveTrainJob(p *rules.Pass) {
	entry := findRuntime(p)
	if entry == nil || entry.Fragment {
		return
	}
	runtime := entry.Content()
	set := jobset.ReadWorkload(runtime.Get("spec", "template", "spec"), p.Name)
	set.Path = numNodes
	for i, job := range runtime.At(runtimeJobs).Items() {
		pods := &set.Pods[i]
		count, isNode := podsOf(job, runtime.Get("spec", "mlPolicy"), p.Root.At(numNodes))
		pods.PerUnit = count.Times(model.ReadCountOr(job.Get("replicas"), 1))
		pods.Path = "spec.runtimeRef"
		if isNode {
			pods.MergeResources(node, p.Root.At(resourcesPerNode))
		}
	}
	if len(set.Pods) > 0 {
		p.Workloads = []*model.Workload{set}
	}
}

// podsOf returns the parallelism of one of a runtime's jobs, and whether its pods get resourcesPerNode.
func podsOf(job, policy, asked manifest.Value) (count model.Count, isNode bool) {
	mpi := policy.Get("mpi")
	launcherIsNode := mpi.Get("runLauncherAsNode").Text() == "true"
	isTrainer := job.Get("template", "metadata", "labels", trainerGroup+"/trainjob-ancestor-step").Is("trainer")
	isWorker := mpi.Set() && job.Get("name").Is(node)
	switch {
	case isWorker && !asked.Absent() && launcherIsNode:
		count = model.ReadCount(asked)
		count.N = max(count.N-1, 1)
	case !asked.Absent() && (isWorker || (isTrainer && !mpi.Set())):
		count = model.ReadCount(asked)
	case isTrainer && !policy.Absent():
		count = model.ReadCountOr(policy.Get("numNodes"), 1)
	default:
		count = model.ReadCountOr(job.Get("template", "spec", "parallelism"), 1)
	}
	return count, isTrainer || (isWorker && launcherIsNode)
}
