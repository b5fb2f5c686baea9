package jobset

import (
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/stored"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

// The immutable parts of the API's types.
type (
	setSpec struct {
		ReplicatedJobs      []replicatedJobSpec `json:"replicatedJobs"`
		ManagedBy           *string             `json:"managedBy"`
		Network             network             `json:"network"`
		SuccessPolicy       successPolicy       `json:"successPolicy"`
		StartupPolicy       startupPolicy       `json:"startupPolicy"`
		FailurePolicy       failurePolicy       `json:"failurePolicy"`
		VolumeClaimPolicies []claimPolicy       `json:"volumeClaimPolicies"`
	}
	replicatedJobSpec struct {
		Name      string                  `json:"name"`
		GroupName string                  `json:"groupName"`
		Replicas  *int32                  `json:"replicas"`
		DependsOn []map[string]string     `json:"dependsOn"`
		Template  batchv1.JobTemplateSpec `json:"template"`
	}
	network struct {
		EnableDNSHostnames       *bool  `json:"enableDNSHostnames"`
		PublishNotReadyAddresses *bool  `json:"publishNotReadyAddresses"`
		Subdomain                string `json:"subdomain"`
	}
	successPolicy struct {
		Operator             string   `json:"operator"`
		TargetReplicatedJobs []string `json:"targetReplicatedJobs"`
	}
	startupPolicy struct {
		Order string `json:"startupPolicyOrder"`
	}
	failurePolicy struct {
		MaxRestarts     int32         `json:"maxRestarts"`
		RestartStrategy string        `json:"restartStrategy"`
		Rules           []failureRule `json:"rules"`
	}
	failureRule struct {
		Name                 string   `json:"name"`
		Action               string   `json:"action"`
		Reasons              []string `json:"onJobFailureReasons"`
		MessagePatterns      []string `json:"onJobFailureMessagePatterns"`
		TargetReplicatedJobs []string `json:"targetReplicatedJobs"`
	}
	claimPolicy struct {
		Templates       []corev1.PersistentVolumeClaim `json:"templates"`
		RetentionPolicy retentionPolicy                `json:"retentionPolicy"`
	}
	retentionPolicy struct {
		WhenDeleted string `json:"whenDeleted"`
	}
)

var defaults = map[stored.Field]string{
	"replicatedJobSpec.replicas":       "1",
	"replicatedJobSpec.groupName":      "default",
	"JobSpec.completionMode":           "Indexed",
	"JobSpec.parallelism":              "1",
	"PodSpec.restartPolicy":            "OnFailure",
	"network.enableDNSHostnames":       "true",
	"network.publishNotReadyAddresses": "true",
	"successPolicy.operator":           "All",
	"startupPolicy.startupPolicyOrder": "AnyOrder",
	"failurePolicy.restartStrategy":    "Recreate",
	"failureRule.name":                 stored.Unknown,
	"retentionPolicy.whenDeleted":      "Delete",
}

var specChanges = rules.NewChecks[kubernetes.SpecChange](catalog)

const newSet = "give the JobSet a new name, or set ttlSecondsAfterFinished ahead of the change. " + kubernetes.ToRecreate

var _ = specChanges.Add(rules.Rule{
	ID: "jobset-jobs-changed", Effect: rules.Rejected, Source: webhook + ":ValidateUpdate",
	Summary: "A JobSet's replicatedJobs change",
	Why:     "Their replicas, counts and pod templates are immutable, while the alpha gate ElasticJobSet is off. A set that is suspended before or after may change its pods' labels, annotations, nodeSelector, tolerations and schedulingGates.",
	Help:    newSet,
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	options := stored.Options{Kubernetes: p.Kubernetes(), Defaults: defaults}
	if kubernetes.MayBeSuspended(p) || kubernetes.MayBeSuspended(p.Before()) {
		options.Ignored = kubernetes.SchedulingDirectives
	}
	kubernetes.ReportRefused(p, stored.CompareFields[setSpec](c.Before, c.After, options, "replicatedJobs"), "a JobSet's replicatedJobs are immutable")
})

var _ = specChanges.Add(rules.Rule{
	ID: "jobset-policy-changed", Effect: rules.Rejected, Source: "kubernetes-sigs/jobset api/jobset/v1alpha2/jobset_types.go:JobSetSpec",
	Summary: "An immutable setting of a JobSet changes",
	Why:     "managedBy, network, successPolicy and startupPolicy are fixed when the set is created. failurePolicy and volumeClaimPolicies may be added or removed, but not changed.",
	Help:    newSet,
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	keys := []string{"managedBy", "network", "successPolicy", "startupPolicy"}
	for _, key := range []string{"failurePolicy", "volumeClaimPolicies"} {
		if c.Before.Get(key).Len() > 0 && c.After.Get(key).Len() > 0 {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		kubernetes.ReportRefused(p, stored.CompareFields[setSpec](c.Before, c.After, stored.Options{Defaults: defaults}, key), "a JobSet's "+key+" is immutable")
	}
})
