import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { AddScreen } from './sources/add/add-screen.tsx';
import { AlertsScreen } from './alerts/alerts-screen.tsx';
import { BuildScreen } from './builds/build-screen.tsx';
import { BuildsScreen } from './builds/builds-screen.tsx';
import { CompareScreen } from './products/compare-screen.tsx';
import { GuideScreen } from './guide/guide-screen.tsx';
import { HeldScreen } from './review/held-screen.tsx';
import { HELD_PATH } from './review/paths.ts';
import { ListScreen } from './lists/list-screen.tsx';
import { OverviewScreen } from './overview/overview-screen.tsx';
import { PricesScreen } from './products/prices-screen.tsx';
import { ProductScreen } from './products/product-screen.tsx';
import { ReviewScreen } from './review/review-screen.tsx';
import { SettingsScreen } from './settings/settings-screen.tsx';
import { ShopsScreen } from './shops/shops-screen.tsx';
import { SourceScreen } from './sources/source-screen.tsx';
import { SourcesScreen } from './sources/sources-screen.tsx';
import { WorkbenchScreen } from './workbench/workbench-screen.tsx';

export function ScreenRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={OverviewScreen} />
      <Route path="/add" component={AddScreen} />
      <Route path="/prices" component={PricesScreen} />
      <Route path="/prices/builds" component={BuildsScreen} />
      <Route path="/prices/builds/:id">{({ id }) => <BuildScreen key={id} id={Number(id)} />}</Route>
      <Route path="/prices/shops" component={ShopsScreen} />
      <Route path="/prices/lists/:id">{({ id }) => <ListScreen key={id} id={Number(id)} />}</Route>
      <Route path="/prices/compare/:ids">{({ ids }) => <CompareScreen ids={ids} />}</Route>
      <Route path="/prices/:id">{({ id }) => <ProductScreen key={id} id={Number(id)} />}</Route>
      <Route path="/sources" component={SourcesScreen} />
      <Route path={HELD_PATH} component={HeldScreen} />
      <Route path="/sources/:id">{({ id }) => <SourceScreen key={id} id={Number(id)} />}</Route>
      <Route path="/sources/:id/review">{({ id }) => <ReviewScreen key={id} id={Number(id)} />}</Route>
      <Route path="/alerts" component={AlertsScreen} />
      <Route path="/guide" component={GuideScreen} />
      <Route path="/settings" component={SettingsScreen} />
      {/* A pattern, so that a copied link with its query matches too. */}
      <Route path={/^\/workbench(?:\?|$)/} component={WorkbenchScreen} />
      <Redirect to="/" replace />
    </Switch>
  );
}
