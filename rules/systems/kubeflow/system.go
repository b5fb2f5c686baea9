// Package kubeflow describes Kubeflow's training jobs. Which roles and counts they may have is Rego, in policies/kubeflow.
package kubeflow

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "kubeflow", Title: "Kubeflow", Upstream: "kubeflow/trainer v1.9.4 and v2.3.0, kubeflow/mpi-operator v0.8.0"}

const (
	trainerGroup = "trainer.kubeflow.org"

	pytorchRoles manifest.Path = "spec.pytorchReplicaSpecs"
	tfRoles      manifest.Path = "spec.tfReplicaSpecs"
	mpiRoles     manifest.Path = "spec.mpiReplicaSpecs"
	xgboostRoles manifest.Path = "spec.xgbReplicaSpecs"
	paddleRoles  manifest.Path = "spec.paddleReplicaSpecs"
	jaxRoles     manifest.Path = "spec.jaxReplicaSpecs"
)

// System returns the kinds and their rules.
func System() *rules.System {
	pytorch := jobKind("PyTorchJob", pytorchRoles, pytorchFields, adjustPyTorch)
	pytorch.Scalable = true
	mpi := jobKind("MPIJob", mpiRoles, mpiFields, adjustMPI)
	mpi.Versions = []string{"v2beta1", "v1"}
	alpha := []string{"v1alpha1"}
	runtime := func(kind string) rules.Kind {
		return rules.Kind{GroupKind: manifest.GroupKind{Group: trainerGroup, Kind: kind}, Versions: alpha, Fields: runtimeFields, RequiredFields: rules.Paths{runtimeJobs}, Keep: true}
	}
	return &rules.System{Catalog: catalog, Across: rules.AcrossDomain(trainerGroup), Kinds: []rules.Kind{
		pytorch, mpi, jobKind("TFJob", tfRoles, roleFields(tfRoles), nil), jobKind("XGBoostJob", xgboostRoles, roleFields(xgboostRoles), nil),
		scalableJobKind("PaddleJob", paddleRoles), scalableJobKind("JAXJob", jaxRoles), runtime("ClusterTrainingRuntime"), runtime("TrainingRuntime"),
		{
			GroupKind: manifest.GroupKind{Group: trainerGroup, Kind: "TrainJob"}, Versions: alpha, Fields: trainJobFields,
			RequiredFields: rules.Paths{"spec.runtimeRef"}, Parts: []model.Part{nodesAlone()}, Resolve: resolveTrainJob,
		},
	}}
}

// jobSpec is the table of a job with roles, whose counts are all of one type.
func jobSpec(roles manifest.Path, count fields.Field) fields.Field {
	role := fields.Object(fields.Keys{"replicas": count, "template": fields.PodTemplate()}).Also("restartPolicy").Closed()
	gang := fields.Object(fields.Keys{"minAvailable": count, "minResources": fields.Mapping(fields.CustomQuantity())}).
		Instead("minMember", "here it is called minAvailable")
	return fields.Object(fields.Keys{
		roles.Last(): fields.Mapping(role), "runPolicy": fields.Object(fields.Keys{"backoffLimit": count, "schedulingPolicy": gang}),
	})
}

func pytorchFields(string) fields.Field {
	count := fields.Int32()
	elastic := fields.Object(fields.Keys{"minReplicas": count, "maxReplicas": count, "nProcPerNode": count, "maxRestarts": count}).
		Also("metrics rdzvBackend rdzvConf rdzvHost rdzvId rdzvPort standalone").Closed()
	return fields.Manifest(jobSpec(pytorchRoles, count).With(fields.Keys{"elasticPolicy": elastic, "nprocPerNode": fields.String()}))
}

func roleFields(roles manifest.Path) func(string) fields.Field {
	return func(string) fields.Field { return fields.Manifest(jobSpec(roles, fields.Int32())) }
}

// No webhook decodes an MPIJob.
func mpiFields(string) fields.Field {
	count := fields.Int32().Stored()
	return fields.Manifest(jobSpec(mpiRoles, count).With(fields.Keys{"slotsPerWorker": count}))
}

func trainJobFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{"trainer": fields.Object(fields.Keys{"numNodes": fields.Int32()})}))
}

func runtimeFields(string) fields.Field {
	job := fields.Object(fields.Keys{"replicas": fields.Int32(), "template": fields.Manifest(kubernetes.JobSpecFields().TypesOnly())})
	return fields.Manifest(fields.Object(fields.Keys{
		"mlPolicy": fields.Object(fields.Keys{"numNodes": fields.Int32()}),
		"template": fields.Manifest(fields.Object(fields.Keys{"replicatedJobs": fields.List(job)}).Also("successPolicy")),
	}))
}
