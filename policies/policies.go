// Package policies holds the built-in Rego, a folder for each system.
//
// A file of rules starts with comments that say when it is needed, so that no more is parsed, compiled and
// evaluated than the inputs call for. A file without them is shared by the others of its folder.
// A file may add definitions to another's rule, but use only its own and the shared ones; and a body binds each variable before it uses it.
//
//	# kinds: GROUP/KIND ...   the kinds that it looks at; GROUP/ alone is all of a group
//	# words: WORD ...         optional: only objects whose text holds one of these
package policies

import "embed"

// Files are the policies and their data.
//
//go:embed */*.rego */*.yaml
var Files embed.FS
