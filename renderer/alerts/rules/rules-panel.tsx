import { BellPlus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { offerUndo, useAction } from '../../api/action.ts';
import { api, unwrap, withId } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { Item, ItemList } from '../../components/item-list.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Panel } from '../../components/screen.tsx';
import { RuleDialog } from './rule-dialog.tsx';
import { addRule, type Rule, type Subject, useRules } from './rules.ts';

/** Says what a rule watches, unless that is what the screen is about. */
function Scope({ rule, product, source }: Subject & { rule: Rule }): ReactNode {
  if (rule.productId === product?.id || rule.sourceId === source?.id) return null;
  if (rule.subject === null) return <p className="muted small">For everything that you track</p>;
  const to = rule.productId === null ? `/sources/${rule.sourceId}` : `/prices/${rule.productId}`;
  return (
    <p className="muted small">
      For <Link to={to}>{rule.subject}</Link>
    </p>
  );
}

export function RulesPanel(subject: Subject): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const remove = useAction(async ({ id, productId, sourceId, condition }: Rule) => {
    await unwrap(api.alerts.rules[':id'].$delete(withId(id)));
    offerUndo('The rule is removed.', () =>
      addRule({ productId: productId ?? undefined, sourceId: sourceId ?? undefined, condition }),
    );
  });
  const addButton = (
    <Button icon={BellPlus} onPress={() => setAdding(true)}>
      Add rule
    </Button>
  );
  const itemOf = (rule: Rule): ReactNode => {
    const label = `Remove the rule: ${rule.description}`;
    const removeButton = (
      <Button variant="quiet" icon={Trash2} aria-label={label} onPress={() => remove.mutate(rule)} />
    );
    return (
      <Item key={rule.id} actions={removeButton}>
        {rule.description}
        <Scope rule={rule} {...subject} />
      </Item>
    );
  };
  return (
    <Panel title="Alert rules" actions={addButton} flush>
      <Loaded query={useRules(subject)}>
        {(rules) => (
          <ItemList>
            {rules.map(itemOf)}
            {rules.length === 0 && (
              <Item>
                <span className="muted">
                  No rules yet. A page that cannot be read raises an alert without one.
                </span>
              </Item>
            )}
          </ItemList>
        )}
      </Loaded>
      {isAdding && <RuleDialog {...subject} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
