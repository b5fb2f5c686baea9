// Package policies holds the built-in Rego, a folder for each system.
//
// A folder's kinds.txt lists the kinds that its rules look at, and so when it
// is compiled. Words after a kind limit the rules to objects whose text holds one.
package policies

import "embed"

// Files are the policies and their data.
//
//go:embed */*.rego */*.txt */*.yaml
var Files embed.FS
