# kinds: batch/Job
# fields: metadata.annotations[kueue.x-k8s.io/job-min-parallelism]
package kueue

minimum_key := "kueue.x-k8s.io/job-min-parallelism"

written_minimum := input.metadata.annotations[minimum_key]

minimum := to_number(regex.replace(trim_left(written_minimum, "+"), `^0+([0-9])`, "$1")) if {
	is_string(written_minimum)
	regex.match(`^\+?[0-9]{1,18}$`, written_minimum)
}

minimum_fault := sprintf("job-min-parallelism is %v, but an annotation must be in quotes", [written_minimum]) if {
	is_number(written_minimum)
} else := sprintf("job-min-parallelism is %q, but must be a whole number of at least 1", [written_minimum]) if {
	is_text(written_minimum)
	not is_positive
} else := sprintf("job-min-parallelism is %d, but must be below the %d that the Job runs at once", [minimum, pods]) if {
	pods := replicalint.workloads(input)[0].max
	is_number(pods)
	minimum >= pods
}

is_positive if minimum > 0

# METADATA
# title: A Job's minimum parallelism is not between 1 and its pods
# description: The annotation lets Kueue admit the Job with fewer pods, so it must be below the smaller of parallelism and completions.
# custom:
#   id: kueue-min-parallelism-invalid
#   effect: rejected
#   help: write a smaller number, in quotes, or remove the annotation
#   source: kubernetes-sigs/kueue pkg/controller/jobs/job/job_webhook.go:validatePartialAdmissionCreate
deny contains {"msg": minimum_fault, "field": ["metadata", "annotations", minimum_key]} if minimum_fault
