import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import { api, unwrap } from '../../api/client.ts';
import type { Product, Source } from '../../api/queries.ts';
import type { Level } from '../../chart/axis-labels.tsx';

export type Rule = InferResponseType<typeof api.alerts.rules.$get>[number];
export type RuleInput = InferRequestType<typeof api.alerts.rules.$post>['json'];

/** What rules are about. With neither, it is everything. */
export interface Subject {
  product?: Pick<Product, 'id' | 'currency' | 'lastAmount'>;
  source?: Pick<Source, 'id' | 'kind'>;
}

export function useRules({ product, source }: Subject): UseQueryResult<Rule[]> {
  const query = { productId: product?.id.toString(), sourceId: source?.id.toString() };
  return useQuery({ queryKey: ['rules', query], queryFn: () => unwrap(api.alerts.rules.$get({ query })) });
}

export function addRule(json: RuleInput): Promise<Rule> {
  return unwrap(api.alerts.rules.$post({ json }));
}

/** The product's target prices, as lines for its chart. */
export function useTargetLevels(product: NonNullable<Subject['product']>): Level[] {
  const { data: rules = [] } = useRules({ product });
  return rules.flatMap(({ condition }) =>
    condition.type === 'below' && (condition.currency ?? null) === product.currency
      ? [{ value: Number(condition.amount), label: 'Your target' }]
      : [],
  );
}
