//go:build !unix

package store

import "os/exec"

// isolate leaves the command as it is where there are no process groups to end.
func isolate(*exec.Cmd) {}
