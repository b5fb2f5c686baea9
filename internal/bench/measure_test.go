package bench

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/replicalint/replicalint/internal/clitest"
)

// job is one command line to time.
type job struct {
	name string
	args []string
	// stdin names a file to pipe in.
	stdin string
	// before runs ahead of each timing, and is not part of it.
	before func()
}

// measure runs the jobs in turn, round after round, so that all meet the same machine. It reports each one's
// median time, the first one's peak memory, and how many times as long each of the others took.
func measure(b *testing.B, folder string, jobs ...job) {
	b.Helper()
	_ = exec.Command("sync").Run() // or writing the inputs out would take a core from the first rounds
	times, peak := make([][]time.Duration, len(jobs)), 0.0
	for b.Loop() {
		for i, j := range jobs {
			took, mebibytes := j.run(b, folder)
			times[i] = append(times[i], took)
			if i == 0 {
				peak = max(peak, mebibytes)
			}
		}
	}
	median := func(i int) float64 {
		slices.Sort(times[i])
		return times[i][len(times[i])/2].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(0), "ms")
	b.ReportMetric(peak, "MiB")
	for i, j := range jobs[1:] {
		b.ReportMetric(median(i+1)/median(0), "x-"+j.name)
	}
}

func (j job) run(b *testing.B, folder string) (time.Duration, float64) {
	b.Helper()
	if j.before != nil {
		j.before()
	}
	command := exec.Command(j.args[0], j.args[1:]...)
	var stderr bytes.Buffer
	command.Dir, command.Stderr = folder, &stderr
	if j.stdin != "" {
		command.Stdin = strings.NewReader(clitest.Read(b, filepath.Join(folder, j.stdin)))
	}
	start := time.Now()
	clitest.Must(b, command.Start())
	stop := watchMemory(command.Process.Pid)
	_ = command.Wait() // findings make it fail; the status is looked at below
	took, peak := time.Since(start), stop()
	if status := command.ProcessState.ExitCode(); (status != 0 && status != 1) || (j.name != "" && stderr.Len() > 0) {
		b.Fatalf("%v: status %d\n%s", j.args, status, &stderr)
	}
	return took, peak
}

// watchMemory follows a process's high-water mark on Linux. The one that wait reports would include this process's own.
func watchMemory(pid int) (stop func() float64) {
	done, result := make(chan struct{}), make(chan float64)
	go func() {
		peak := 0.0
		for {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			var kibibytes float64
			if _, rest, ok := strings.Cut(string(status), "VmHWM:"); ok {
				kibibytes, _ = strconv.ParseFloat(strings.Fields(rest)[0], 64)
			}
			peak = max(peak, kibibytes/1024)
			select {
			case <-done:
				result <- peak
				return
			case <-time.After(10 * time.Millisecond):
			}
		}
	}()
	return func() float64 {
		close(done)
		return <-result
	}
}

// onDisk writes files to a new folder, which BENCH_KEEP names for those who want to profile on it.
func onDisk(b *testing.B, files clitest.Files) string {
	b.Helper()
	folder := b.TempDir()
	if keep := os.Getenv("BENCH_KEEP"); keep != "" {
		folder = filepath.Join(keep, b.Name())
	}
	files.Write(b, folder)
	return folder
}

func ours(b *testing.B, args ...string) job {
	b.Helper()
	return job{args: append([]string{clitest.Binary(b)}, args...)}
}

func (j job) called(name string) job { j.name = name; return j }

func (j job) piping(file string) job { j.stdin = file; return j }

// kubeconform gets no schemas, so that it stays offline and only parses; and a worker for each core at least.
func kubeconform(b *testing.B, paths ...string) job {
	b.Helper()
	return job{name: "kubeconform", args: append([]string{
		clitest.Tool(b, "kubeconform"), "-n", strconv.Itoa(max(4, runtime.NumCPU())), "-ignore-missing-schemas",
		"-schema-location", b.TempDir() + "/{{.ResourceKind}}.json",
	}, paths...)}
}

func conftest(b *testing.B, args ...string) job {
	b.Helper()
	return job{name: "conftest", args: append([]string{clitest.Tool(b, "conftest"), "test"}, args...)}
}

func TestMain(m *testing.M) { clitest.Main(m) }
