package main

# METADATA
# title: A Ledger has an even number of members
# description: It survives no more failures than one with a member fewer.
# custom:
#   id: ledger-even-members
#   severity: warning
#   help: use an odd number
deny contains {"msg": msg, "field": "spec.members"} if {
	input.apiVersion == "example.com/v1"
	input.kind == "Ledger"
	is_number(input.spec.members)
	input.spec.members % 2 == 0
	msg := sprintf("%d members tolerate no more failures than %d", [input.spec.members, input.spec.members - 1])
}
