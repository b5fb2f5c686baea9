package rules

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// newPass starts the first pass over an object.
func (r *run) newPass(object *manifest.Object, content manifest.Value) *Pass {
	entry := &Entry{Object: object}
	if kind := r.engine.kinds[object.GroupKind()]; kind != nil && kind.serves(object.Version()) {
		entry.kind = kind
		if !kind.isWhole(content) || content.HasPatchDirective() {
			object.Fragment = true
			content = object.Rooted(content)
		}
	}
	return &Pass{Entry: entry, Root: content, run: r, outcome: &outcome{discards: !r.reports || !object.Requested()}}
}

// read runs all that needs only the object itself, and keeps its model.
func (r *run) read(pass *Pass) {
	r.engine.Progress.Add(1)
	queued := false
	pass.guard(func() (err error) {
		pass.readKind()
		pass.readHook()
		queued, err = pass.offerToPolicies()
		return err
	})
	if queued || pass.kind.keepsContent() || pass.keptBySystem() {
		pass.keepContent()
	}
	if r.compares && pass.kind != nil && pass.kind.Changed != nil {
		pass.digest = digestOf(pass.Root)
	}
	pass.invalid = pass.refused
	r.locked(func() { r.entries = append(r.entries, pass.Entry) })
	r.collect(pass)
	for _, embedded := range pass.embedded {
		r.read(embedded)
	}
}

func (p *Pass) readKind() {
	if p.kind == nil {
		p.readUnknownKind()
		return
	}
	p.checkServed()
	if !p.kind.FromConfig {
		p.CheckFields(p.Root, p.kind.table(p.Version()))
		p.checkRequired()
	}
	if len(p.kind.Parts) > 0 || p.kind.Resolve != nil {
		p.AddWorkloads(model.ReadParts(p.Root, p.kind.Parts)...)
	}
	if p.kind.Read != nil {
		p.kind.Read(p)
	}
}

func (p *Pass) keptBySystem() bool {
	return p.Model != nil && slices.ContainsFunc(p.run.engine.systems, func(s *System) bool { return s.Keeps != nil && s.Keeps(p.Entry) })
}

func (p *Pass) keepContent() {
	kept := p.Root
	if p.kind != nil && p.kind.DropAfterRead != "" && !p.run.keepsAll {
		kept = kept.WithUnknown(p.kind.DropAfterRead)
	}
	p.content = new(kept.Compact())
}

// readUnknownKind notes the pods of a kind that has no table, so that no total or budget overlooks them.
func (p *Pass) readUnknownKind() {
	p.checkHeader()
	if len(p.refused) == 0 {
		p.checkServed()
	}
	if group := p.GroupKind().Group; group == "" || strings.HasSuffix(group, ".k8s.io") {
		return // Kubernetes' own kinds that run pods are all known
	}
	if workload := model.ReadUndescribed(p.Root); workload != nil {
		p.AddWorkloads(workload)
	}
}

// ReadEmbedded reads the objects in a list that this one delivers to other clusters. They are a scope of their own.
func (p *Pass) ReadEmbedded(list manifest.Value) {
	scope := &manifest.Scope{Kind: manifest.EmbeddedScope}
	for _, item := range list.Items() {
		if object, content := p.Embed(item, scope); object != nil {
			p.embedded = append(p.embedded, p.run.newPass(object, content))
		}
	}
}
