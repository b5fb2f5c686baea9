package helm

import (
	"maps"
	"slices"
	"strings"
	"text/template/parse"
)

// scanner follows a template's dot and variables, as far as they stand for paths of the values.
type scanner struct {
	into  readSet
	calls *calls
	// dot and variables are nil where they hold something else.
	dot       reference
	variables map[string]reference
}

func (r *reads) scanTemplate(file, text string) {
	const name = "\x00"
	// The parser recurses once for each block that is open, and a subchart that is switched off has not passed a worker.
	const mostBlocks = 50_000
	if strings.Count(text, "if")+strings.Count(text, "with")+strings.Count(text, "range")+strings.Count(text, "block") > mostBlocks {
		r.shared.at(nil).whole = true
		return
	}
	top, trees := parse.New(name), map[string]*parse.Tree{}
	top.Mode = parse.SkipFuncCheck
	if _, err := top.Parse(text, "", "", trees); err != nil {
		r.shared.at(nil).whole = true
	}
	for defined, parsed := range trees {
		s := scanner{into: r.shared, calls: &calls{}, variables: map[string]reference{}}
		if defined == name {
			s.into, r.byFile[file] = r.own, s.calls
		} else {
			r.byName[defined] = s.calls
		}
		s.list(parsed.Root)
	}
}

func (s scanner) list(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch typed := node.(type) {
		case *parse.ActionNode:
			s.note(s.pipe(typed.Pipe), len(typed.Pipe.Decl) == 0)
		case *parse.TemplateNode:
			s.calls.named = append(s.calls.named, typed.Name)
			s.note(s.pipe(typed.Pipe), true)
		case *parse.IfNode, *parse.WithNode, *parse.RangeNode:
			s.branch(node)
		}
	}
}

func (s scanner) branch(node parse.Node) {
	s.variables = maps.Clone(s.variables)
	inside := s
	var branch parse.BranchNode
	switch typed := node.(type) {
	case *parse.IfNode:
		branch = typed.BranchNode
		s.test(typed.Pipe)
	case *parse.WithNode:
		branch = typed.BranchNode
		inside.dot = s.pipe(typed.Pipe)
		s.note(inside.dot, false)
	case *parse.RangeNode:
		branch, inside.dot = typed.BranchNode, nil
		s.note(s.pipe(typed.Pipe), true)
		for _, variable := range typed.Pipe.Decl {
			s.variables[variable.Ident[0]] = nil
		}
	}
	inside.list(branch.List)
	s.list(branch.ElseList)
}

// test scans a condition, in which and, or and not look at nothing below their arguments.
func (s scanner) test(node parse.Node) {
	if pipe, isPipe := node.(*parse.PipeNode); isPipe && len(pipe.Decl) == 0 && len(pipe.Cmds) == 1 {
		if arguments := pipe.Cmds[0].Args; slices.Contains([]string{"and", "or", "not", "empty"}, functionOf(arguments)) {
			for _, argument := range arguments[1:] {
				s.test(argument)
			}
			return
		}
	}
	s.note(s.operand(node), false)
}

func (s scanner) note(path reference, whole bool) {
	if path != nil {
		found := s.into.at(path)
		found.whole = found.whole || whole
	}
}

// pipe returns the path that a pipeline yields, and notes those that it consumes.
func (s scanner) pipe(pipe *parse.PipeNode) (result reference) {
	if pipe == nil {
		return nil
	}
	for _, command := range pipe.Cmds {
		s.note(result, true)
		result = s.command(command.Args)
	}
	for _, variable := range pipe.Decl {
		if pipe.IsAssign {
			s.note(result, true) // the variable may also keep what it had
		} else {
			s.variables[variable.Ident[0]] = result
		}
	}
	return result
}

func functionOf(arguments []parse.Node) string {
	if identifier, is := arguments[0].(*parse.IdentifierNode); is {
		return identifier.Ident
	}
	return ""
}

func (s scanner) command(arguments []parse.Node) reference {
	if len(arguments) == 1 {
		return s.operand(arguments[0])
	}
	var paths []reference
	var literals []string
	for _, argument := range arguments {
		if literal, is := argument.(*parse.StringNode); is {
			literals = append(literals, literal.Text)
		}
		if path := s.operand(argument); path != nil {
			paths = append(paths, path)
		}
	}
	function := functionOf(arguments)
	if function == "include" && len(literals) > 0 {
		s.calls.named = append(s.calls.named, literals[0])
	}
	if (function == "index" || function == "get") && len(paths) == 1 && len(literals) > 0 && len(literals) == len(arguments)-2 {
		return slices.Concat(paths[0], literals)
	}
	if function == "hasKey" && len(paths) == 1 && len(literals) == 1 {
		s.note(slices.Concat(paths[0], literals), false)
		return nil
	}
	for _, path := range paths {
		s.note(path, true)
		if function == "eq" || function == "ne" {
			s.into.at(path).compared = append(s.into.at(path).compared, literals...)
		}
	}
	return nil
}

func (s scanner) operand(node parse.Node) reference {
	switch typed := node.(type) {
	case *parse.DotNode:
		return s.dot
	case *parse.IdentifierNode:
		s.calls.varies = s.calls.varies || isVolatile(typed.Ident)
	case *parse.FieldNode:
		s.calls.noteFields(typed.Ident)
		return s.dot.below(typed.Ident)
	case *parse.VariableNode:
		s.calls.noteFields(typed.Ident)
		return s.variables[typed.Ident[0]].below(typed.Ident[1:])
	case *parse.ChainNode:
		return s.operand(typed.Node).below(typed.Field)
	case *parse.PipeNode:
		return s.pipe(typed)
	case *parse.StringNode:
		if typed.Text == "Values" {
			s.note(reference{}, true)
		}
		s.into.scanText(typed.Text)
	}
	return nil
}
