//go:build unix

package store

import (
	"os/exec"
	"syscall"
)

// isolate gives a command a session of its own. So ssh finds no terminal to prompt on, and
// the end of the command's context also ends what it started, such as git-remote-http.
func isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
