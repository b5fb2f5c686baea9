package bench

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/report"
)

// These compare replicalint with itself: on a tenth of the input, or doing a plain check.

func sizes(b *testing.B, objects int, generate func(objects int) clitest.Files) string {
	b.Helper()
	folder := onDisk(b, nil)
	generate(objects).Write(b, filepath.Join(folder, "whole"))
	generate(objects/10).Write(b, filepath.Join(folder, "tenth"))
	return folder
}

func growth(b *testing.B, folder string, args ...string) {
	b.Helper()
	measure(b, folder, ours(b, append(args, "whole")...), ours(b, append(args, "tenth")...).called("tenth"))
}

func BenchmarkOneNamespace(b *testing.B) {
	tree := func(fill func(*app)) func(int) clitest.Files {
		return func(n int) clitest.Files { return newGenerator(8, "shop").tree(n, fill) }
	}
	run := func(name string, objects int, generate func(int) clitest.Files) {
		b.Run(name, func(b *testing.B) { growth(b, sizes(b, objects, generate), "check") })
	}
	run("tree", 100_000, tree(mostlyServices))
	run("file", 100_000, func(n int) clitest.Files { return clitest.Files{"all.yaml": stream(tree(mostlyServices)(n))} })
	run("jobs", 100_000, tree(func(a *app) { a.addJob(1, 1+a.IntN(4)) }))
	for _, name := range slices.Sorted(maps.Keys(systems)) {
		run(name, 30_000, tree(systems[name]))
	}
}

func BenchmarkList(b *testing.B) {
	growth(b, sizes(b, 205_000, func(n int) clitest.Files {
		return clitest.Files{"dump.yaml": list(newGenerator(9, "").tree(n, service))}
	}), "check")
}

// BenchmarkCommandsOnFiles compares the other commands with check, on 10,000 plain objects.
func BenchmarkCommandsOnFiles(b *testing.B) {
	files := newGenerator(1, "").tree(10_000, mostlyServices)
	folder := onDisk(b, files)
	commitAll(b, folder)
	measure(b, folder, commands(b, folder, slices.Min(slices.Collect(maps.Keys(files))), "# changed\n")...)
}

func faultyJobs(n int) clitest.Files {
	files := clitest.Files{}
	for i := range n / 100 {
		files[fmt.Sprintf("batch-%d/jobs.yaml", i)] = stream(newGenerator(uint64(i), fmt.Sprintf("batch-%d", i)).tree(100, faultyJob))
	}
	return files
}

// Here the tenth collects garbage too, so the ratio shows how the work itself grows.
func BenchmarkMostFindings(b *testing.B) { growth(b, sizes(b, 500_000, faultyJobs), "check") }

func BenchmarkManyFindings(b *testing.B) {
	folder := sizes(b, 50_000, faultyJobs)
	for _, format := range slices.Sorted(maps.Keys(report.Formats)) {
		b.Run(format, func(b *testing.B) { growth(b, folder, "check", "--format", format) })
	}
	for _, format := range []string{"text", "markdown", "json"} {
		b.Run("count-"+format, func(b *testing.B) { growth(b, folder, "count", "--format", format) })
	}
	for _, flag := range []string{"write-baseline", "baseline"} {
		b.Run(flag, func(b *testing.B) {
			on := func(size string) job {
				ours(b, "check", "--write-baseline", size+".json", size).run(b, folder)
				return ours(b, "check", "--"+flag, size+".json", size)
			}
			measure(b, folder, on("whole"), on("tenth").called("tenth"))
		})
	}
	b.Run("fix", func(b *testing.B) {
		on := func(size string, objects int) job {
			j, files := ours(b, "check", "--fix", size), faultyJobs(objects)
			j.before = func() { files.Write(b, filepath.Join(folder, size)) }
			return j
		}
		measure(b, folder, on("whole", 50_000), on("tenth", 5_000).called("tenth"))
	})
}
