// Package policies holds the built-in Rego, a folder for each system.
//
// A folder is compiled as a whole, once an object calls for one of its files. A file of rules starts with comments
// that say which objects do, and its rules run on no others:
//
//	# kinds: GROUP/KIND ...   the kinds that it looks at; GROUP/ alone is all of a group
//	# fields: PATH ...        optional, and repeatable: only objects that have one of these fields
//
// In a path, * is any item or key, and PREFIX* any key that starts so. PATH=TEXT also wants that string there.
//
// A folder that looks no other object up runs as each object is read, so that the object need not be kept.
//
// Beside its folder's data.yaml, a policy sees data.settings from the configuration, and as data.derived
// what the PolicyData of the object's kind returns. It does not see pods' containers, which are most of an
// object and which the model has read already; replicalint.workloads gives their requests.
package policies

import "embed"

// Files are the policies and their data.
//
//go:embed */*.rego */*.yaml
var Files embed.FS
