package ocm

add_on(strategy) := {
	"apiVersion": "addon.open-cluster-management.io/v1alpha1", "kind": "ClusterManagementAddOn", "metadata": {"name": "agent"},
	"spec": {"installStrategy": {"type": "Placements", "placements": [{"name": "edge", "namespace": "fleet", "rolloutStrategy": strategy}]}},
}

progressive(values) := add_on({"type": "Progressive", "progressive": values})

per_group(values) := add_on({"type": "ProgressivePerGroup", "progressivePerGroup": values})

twelve := {"apiVersion": "cluster.open-cluster-management.io/v1beta1", "kind": "Placement", "spec": {"numberOfClusters": 12}}

in_groups(size) := object.union(twelve, {"spec": {"decisionStrategy": {"groupStrategy": {"clustersPerDecisionGroup": size}}}})

results(manifest, placement) := found if {
	found := deny with input as manifest with replicalint.lookup as placement
}

says(manifest, placement, words) if {
	found := results(manifest, placement)
	count(found) == 1
	some result in found
	contains(result.msg, words)
}

test_max_failures_against_the_fleet if {
	results(progressive({"maxFailures": 11}), twelve) == set()
	says(progressive({"maxFailures": 12}), twelve, "comes to all 12 clusters")
	says(progressive({"maxFailures": 13}), twelve, "is replaced by 0")
}

test_a_percentage_rounds_up if {
	results(progressive({"maxFailures": "91%"}), twelve) == set()
	says(progressive({"maxFailures": "92%"}), twelve, "comes to all 12 clusters")
}

test_per_group_counts_within_a_group if {
	results(progressive({"maxFailures": 4}), in_groups("25%")) == set()
	says(per_group({"maxFailures": 4}), in_groups("25%"), "above the 3 clusters of a decision group")
}

test_no_placement_in_view_is_silent if results(progressive({"maxFailures": 500}), {}) == set()

test_strings_that_the_schema_refuses if {
	every value in ["101%", "-1", "2.5%", "five", ""] {
		says(progressive({"maxFailures": value}), twelve, "must be a whole percentage")
	}
}

test_a_quoted_count_has_a_fix if {
	{result.fix | some result in results(progressive({"maxFailures": "007"}), twelve)} == {"7"}
}

test_placeholders_are_unknown if {
	results(progressive({"maxFailures": "${FAILURES}", "progressDeadline": "{{ .Values.deadline }}"}), twelve) == set()
}

test_durations_are_those_of_go if {
	every text in ["0", "90s", "1h30m", "1.5h", ".5m"] {
		is_duration(text)
	}
	every text in ["10", "10min", "1d", ""] {
		not is_duration(text)
	}
}

test_defaults_in_unused_blocks_are_silent if {
	results(add_on({"type": "All", "progressive": {"maxFailures": 0, "progressDeadline": "None"}}), twelve) == set()
	says(add_on({"type": "All", "progressive": {"maxFailures": 2}}), twelve, "block is not read")
}
