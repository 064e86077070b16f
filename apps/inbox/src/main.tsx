import '@fontsource-variable/inter/wght.css';
import './kit/theme.css';
import './kit/kit.css';
import './shell/shell.css';
import './list/list.css';
import './change/change.css';
import './diff/diff.css';
import './models/models.css';
import './plan/plan.css';
import './review/review.css';
import './revise/revise.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { inboxBase } from './api/addresses';
import { queryClient } from './api/query-client';
import { ignoreDoubleClicks } from './kit/controls';
import { App } from './shell/app';
import { restoreTheme } from './shell/theme';

restoreTheme();

ignoreDoubleClicks();
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    {/* Without transitions, a shortcut always acts on the change in the URL. */}
    <BrowserRouter basename={inboxBase} useTransitions={false}>
      <App />
    </BrowserRouter>
  </QueryClientProvider>,
);
