// The keys of a YAML file, found from indentation and braces alone. A real parser makes little of a
// file that is half typed, and this needs to.

export interface OutlineNode {
  /** Empty for the file itself, and "-" for an item of a list. */
  readonly key: string;
  readonly at: number;
  readonly parent: OutlineNode | null;
  readonly children: OutlineNode[];
  /** The key's value runs from `from` to `to`. */
  readonly from: number;
  to: number;
}

export interface Outline {
  readonly root: OutlineNode;
  /** The node in whose value the text ends. */
  readonly last: OutlineNode;
  /** Whether a key of that node could start in the text's last word. */
  readonly endsAtKey: boolean;
}

type Ending = Omit<Outline, "root">;

const BLOCK_KEY = /^("[^"]*"|'[^']*'|[^\s"'#:{[][^"#:{}=]*):(?=\s|$)/;
const FLOW_TOKEN = /#.*|("[^"\n]*"|[^\s"#:,{}[\]()][^"#:,{}[\]\n]*):(?=[\s,}]|$)|"[^"\n]*"|\S/g;
/** Keys are followed this deep, which only a table's can exceed. */
const DEEPEST = 16;

export function outlineOf(text: string): Outline {
  const root: OutlineNode = { key: "", at: -1, parent: null, children: [], from: 0, to: 0 };
  const open = [{ node: root, indent: -1, hasValue: false }];
  let ending: Ending = { last: root, endsAtKey: true };
  const close = (isLeft: (indent: number) => boolean): void => {
    while (open.length > 1 && isLeft(open[open.length - 1].indent)) {
      const [{ node, hasValue }] = open.splice(-1);
      if (hasValue && text.slice(node.from, node.to).trimStart().startsWith("{")) {
        ending = readFlow(text, node);
      }
    }
  };
  for (const { 0: line, 1: lead, 2: rest, index } of text.matchAll(/^( *(?:- +)?)(.*)$/gm)) {
    const end = index + line.length;
    if (/^(#|\s*$)/.test(rest) && !lead.includes("-") && end < text.length) {
      continue;
    }
    const dash = lead.indexOf("-");
    // A dash may stand as far in as the key of its list, and so may the brace that closes a map.
    const indent = dash >= 0 ? dash + 0.5 : lead.length + (rest.startsWith("}") ? 0.5 : 0);
    close((outer) => outer >= indent);
    let top = open[open.length - 1];
    if (dash >= 0 && !top.hasValue) {
      const node = addChild(top.node, "-", index + dash, index + lead.length);
      top = { node, indent, hasValue: rest.startsWith("{") };
      open.push(top);
    }
    const key = top.hasValue || open.length > DEEPEST ? null : BLOCK_KEY.exec(rest);
    if (key) {
      const at = index + lead.length;
      const node = addChild(top.node, key[1], at, at + key[0].length);
      top = { node, indent: lead.length, hasValue: /^\s*[^\s#]/.test(rest.slice(key[0].length)) };
      open.push(top);
    }
    for (const { node } of open) {
      node.to = end;
    }
    ending = { last: top.node, endsAtKey: !key && !top.hasValue };
  }
  const isLastOpen = open[open.length - 1].hasValue;
  const plainEnding = ending;
  close(() => true);
  return { root, ...(isLastOpen ? ending : plainEnding) };
}

function addChild(parent: OutlineNode, key: string, at: number, from: number): OutlineNode {
  const name = key.trim().replace(/^["'](.*)["']$/, "$1");
  const node = { key: name, at, parent, children: [], from, to: from };
  parent.children.push(node);
  return node;
}

/** Adds the keys of a value that is written `{ a: 1, b: { c: 2 } }`. */
function readFlow(text: string, owner: OutlineNode): Ending {
  const maps: OutlineNode[] = [];
  let last = owner;
  let endsAtKey = false;
  let brackets = 0;
  for (const { 0: token, 1: key, index } of text.slice(owner.from, owner.to).matchAll(FLOW_TOKEN)) {
    const at = owner.from + index;
    if (key !== undefined && endsAtKey) {
      last = addChild(last, key, at, at + token.length);
      last.to = owner.to;
      endsAtKey = false;
    } else if (token === "{" && maps.length < DEEPEST) {
      maps.push(last);
      endsAtKey = true;
    } else if ((token === "," || token === "}") && brackets === 0 && maps.length > 0) {
      const map = maps[maps.length - 1];
      last.to = last === map ? last.to : at;
      last = map;
      endsAtKey = token === ",";
      maps.length -= Number(token === "}");
    } else {
      brackets = Math.max(
        0,
        brackets + Number(/^[[(]$/.test(token)) - Number(/^[\])]$/.test(token)),
      );
    }
  }
  return { last, endsAtKey };
}

/** The nodes from one of the file's own keys down to this one. */
export function lineageOf(node: OutlineNode): OutlineNode[] {
  return node.parent ? [...lineageOf(node.parent), node] : [];
}

export function childOf(node: OutlineNode | undefined, key: string): OutlineNode | undefined {
  return node?.children.find((child) => child.key === key);
}
