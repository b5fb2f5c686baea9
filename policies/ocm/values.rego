package ocm

counts contains [rollout.values[key], at(rollout, key)] if {
	some rollout in waves
	some key in ["maxFailures", "maxConcurrency"]
}

counts contains [group_strategy(input).clustersPerDecisionGroup, group_size_field] if input.kind == "Placement"

# METADATA
# title: A count of clusters is a quoted number
# description: >-
#   The schema lets "5" through, but the controller takes every string for a percentage and fails on each
#   reconcile. Nothing rolls out; on a Placement, nothing is placed.
# custom:
#   id: ocm-quoted-count
#   effect: stalls
#   help: write the number without quotes
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:parseRolloutSize
deny contains {"msg": msg, "field": field, "fix": unquoted(value)} if {
	some [value, field] in counts
	is_digits(value)
	msg := sprintf("%s is the string %q, which is no percentage, so the controller fails on it and nothing rolls out", [field[count(field) - 1], value])
}

# What Go's time.ParseDuration reads. OPA's own parser also takes days.
is_duration(text) if regex.match(`^[-+]?(0|(([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$`, text)

is_zero_duration(text) if {
	is_string(text)
	not regex.match(`[1-9]`, text)
}

# METADATA
# title: progressDeadline passes the schema but is no duration
# description: The schema's pattern looks only at how the value starts, so 10min and 2hours get through. The controller then fails on each reconcile.
# custom:
#   id: ocm-progress-deadline-unparsable
#   effect: stalls
#   help: write a duration such as 10m or 1h30m, or None
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:parseTimeout
deny contains {"msg": msg, "field": at(rollout, "progressDeadline")} if {
	some rollout in rollouts
	value := rollout.values.progressDeadline
	value != "None"
	is_text(value)
	not is_duration(value)
	msg := sprintf("progressDeadline %q is no duration, so the controller fails on it and nothing rolls out", [value])
}

# METADATA
# title: minSuccessTime is no duration
# description: The schema takes any string. Controllers then cannot decode the object, in whichever block the value stands.
# custom:
#   id: ocm-min-success-time-unparsable
#   effect: stalls
#   help: write a duration such as 5m or 24h
#   source: open-cluster-management-io/api cluster/v1alpha1/types_rolloutstrategy.go
deny contains {"msg": msg, "field": at(block, "minSuccessTime")} if {
	some block in blocks
	value := block.values.minSuccessTime
	is_text(value)
	not is_duration(value)
	msg := sprintf("minSuccessTime %q is no duration, so the controller cannot decode the object", [value])
}

# The server and Go clients write these, so exported objects carry them in every block.
is_default(_, value) if value in {null, 0, "None", []}

is_default("minSuccessTime", value) if is_zero_duration(value)

is_default("maxFailures", value) if is_zero_percent(value)

unused contains [block, key, sprintf("the type is %s, so the %s block is not read", [block.type, block.name])] if {
	in_use
	some block in blocks
	block_names[block.type] != block.name
	some key, _ in block.values
}

unused contains [rollout, key, "the type is All, which sends the change to every cluster at once"] if {
	some rollout in rollouts
	rollout.type == "All"
	some key in ["maxFailures", "minSuccessTime"]
}

# METADATA
# title: A rollout setting is not read under the strategy's type
# description: Only the block named after the type is read, and the type defaults to All. All reads neither maxFailures nor minSuccessTime.
# custom:
#   id: ocm-setting-unused
#   effect: ignored
#   help: set type to Progressive or ProgressivePerGroup, and put the settings in the block of that name
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:GetRolloutCluster
deny contains {"msg": sprintf("%s does nothing: %s", [key, reason]), "field": at(site, key)} if {
	some [site, key, reason] in unused
	value := site.values[key]
	not is_default(key, value)
	replicalint.known(value)
}
