package worker

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
)

// process is a worker, as its parent sees it.
type process struct {
	*connection
	command *exec.Cmd
	stderr  firstBytes
}

// idle workers end by themselves when this process does, since their input is then closed.
var idle struct {
	sync.Mutex
	processes []*process
}

func take() (*process, error) {
	idle.Lock()
	if last := len(idle.processes) - 1; last >= 0 {
		defer idle.Unlock()
		p := idle.processes[last]
		idle.processes = idle.processes[:last]
		return p, nil
	}
	idle.Unlock()
	return start()
}

func release(p *process) {
	idle.Lock()
	defer idle.Unlock()
	idle.processes = append(idle.processes, p)
}

// Little outlives a job. As a variable the setting holds from the start, so that the libraries initialise with no collection.
const gcSetting = "GOGC=400"

func start() (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{command: exec.Command(self)}
	// With none of the user's environment, no template can show any of it, and kustomize finds no git to run.
	p.command.Env, p.command.Stderr = []string{workerVariable + "=1", gcSetting}, &p.stderr
	to, err := p.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	from, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.connection = newConnection(from, to)
	return p, p.command.Start()
}

func (p *process) kill() { _ = p.command.Process.Kill() } // it may have ended already

// causeOfDeath ends the worker if need be. The runtime's last words may quote the input, so none is passed on.
func (p *process) causeOfDeath() *LimitError {
	p.kill()
	_ = p.command.Wait() // it failed
	switch said := string(p.stderr); {
	case strings.Contains(said, "stack overflow") || strings.Contains(said, "stack exceeds"):
		return &LimitError{Reason: "recursed without end"}
	case strings.Contains(said, outOfMemory) || strings.Contains(said, "cannot allocate memory"):
		return &LimitError{Reason: fmt.Sprintf("needed more than %d GiB of memory", MemoryLimit>>30)}
	}
	return &LimitError{Reason: "crashed"}
}

// firstBytes keeps the start of what is written to it.
type firstBytes []byte

func (b *firstBytes) Write(chunk []byte) (int, error) {
	const kept = 1 << 10
	*b = append(*b, chunk[:min(len(chunk), kept-len(*b))]...)
	return len(chunk), nil
}
